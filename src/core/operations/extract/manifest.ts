import { hasContent, type Item } from '../../contracts/item';
import { localeTag } from '../../base/locales';
import { hex32 } from '../../base/bytes';
import { toCsv } from '../../base/csv';
import { inEnglish } from '../../base/problems';
import type { PooledJob } from '../jobs/job';
import { digestItems } from '../verify/verify';

export interface ManifestRow {
  path: string;
  size: number;
  storedSize: number | '';
  offset: number | '';
  codec: string;
  crc32: string;
  locale: string;
  note: string;
}

export async function manifestOf(listed: readonly Item[], job: PooledJob): Promise<ManifestRow[]> {
  const digests = await digestItems(listed.filter(hasContent), false, job);
  return listed.map((item) => {
    const digest = digests.get(item);
    const read = digest?.problem ? undefined : digest;
    const entry = item.content ? undefined : item.entry;
    const kind = item.change ?? (entry && entry.role !== 'file' ? entry.role : '');
    return {
      path: item.path,
      size: read?.size ?? item.size,
      storedSize: entry?.storedSize ?? '',
      offset: entry?.offset ?? '',
      codec: entry?.codec ?? '',
      // Without the prefix, Excel takes 12345E67 for a number.
      crc32: read ? `0x${hex32(read.crc32)}` : '',
      locale: localeTag(item.entry?.locale ?? 0),
      note: digest?.problem ? inEnglish(digest.problem) : kind,
    };
  });
}

export function manifestCsv(rows: readonly ManifestRow[]): string {
  const header = ['path', 'size', 'stored size', 'offset', 'codec', 'CRC-32', 'locale', 'note'];
  return toCsv([header, ...rows.map((row) => Object.values(row))]);
}
