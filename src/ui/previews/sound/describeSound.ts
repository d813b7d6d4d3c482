import { formatNumber, t } from '../../../i18n';
import type { Sound } from '../../../workers/preview/sound';
import { formatName } from '../../common/formatName';

export function describeSound({ format, decoded }: Sound): string {
  if (!decoded) return format;
  return [
    formatName(format),
    t('sound.channels', { count: decoded.channels }),
    `${formatNumber(decoded.sampleRate)} Hz`,
    t('time.seconds', { count: Number(decoded.seconds.toFixed(2)) }),
  ].join(' · ');
}
