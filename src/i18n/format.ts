import { currentLanguage, formatNumber, t } from '.';

const SIZE_UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];

/** In steps of 1,024, as Windows shows sizes. */
export function formatSize(bytes: number): string {
  const step = Math.min(SIZE_UNITS.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const value = bytes / 1024 ** step;
  return `${formatNumber(value, step > 0 && value < 100 ? 1 : 0)} ${SIZE_UNITS[step]}`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return t('time.seconds', { count: Math.max(1, Math.round(seconds)) });
  if (seconds < 90 * 60) return t('time.minutes', { count: Math.round(seconds / 60) });
  return t('time.hours', { count: Math.round(seconds / 3600) });
}

export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
}
