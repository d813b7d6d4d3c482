import type { Summary } from '../../core/workspace/describing';
import { t } from '../../i18n';
import { formatSize } from '../../i18n/format';

/** "209 files, 50 without a name · 5.2 MB" */
export function describeCounts({ files, nameless, damaged, size }: Summary): string {
  const parts = [
    t('count.files', { count: files }),
    nameless > 0 && t('count.nameless', { count: nameless }),
    damaged > 0 && t('count.damaged', { count: damaged }),
  ];
  return `${parts.filter(Boolean).join(t('app.comma'))} · ${formatSize(size)}`;
}
