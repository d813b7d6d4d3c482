import { formatNumber, t } from '../../../i18n';
import type { Sound } from '../../../workers/preview/sound';

export function describeSound({ format, decoded }: Sound): string {
  if (!decoded) return format;
  return [
    format,
    t('sound.channels', { count: decoded.channels }),
    `${formatNumber(decoded.sampleRate)} Hz`,
    t('time.seconds', { count: Number(decoded.seconds.toFixed(2)) }),
  ].join(' · ');
}
