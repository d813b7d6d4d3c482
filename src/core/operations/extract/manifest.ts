import { hex32 } from '../../base/bytes';
import { toCsv } from '../../base/csv';
import { localeTag } from '../../base/locales';
import { inLanguage } from '../../base/problems';
import { templateOf, type Language, type Wording } from '../../base/wording';
import { hasContent, type Item } from '../../contracts/item';
import type { PooledJob } from '../jobs/job';
import { digestItems } from '../verify/verify';

export interface ManifestRow {
  /** Only in the manifest of several. */
  archive?: string;
  path: string;
  size: number;
  storedSize: number | '';
  offset: number | '';
  codec: string;
  crc32: string;
  locale: string;
  note: string;
}

/** `unpack --manifest` writes it. Imports ignore such names. */
export const MANIFEST_FILE = '_reliquary-manifest.csv';

export const MANIFEST_COLUMNS = {
  archive: ['archive', '资源包', '資源包'],
  path: ['path', '路径', '路徑'],
  size: ['size', '大小', '大小'],
  storedSize: ['stored size', '存储大小', '儲存大小'],
  offset: ['offset', '偏移', '位移'],
  codec: ['codec', '压缩方式', '壓縮方式'],
  crc32: ['CRC-32', 'CRC-32', 'CRC-32'],
  locale: ['locale', '语言', '語言'],
  note: ['note', '备注', '備註'],
} as const satisfies Record<keyof ManifestRow, Wording>;

export async function manifestOf(
  listed: readonly Item[],
  job: PooledJob,
  language: Language = 'en',
): Promise<ManifestRow[]> {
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
      note: digest?.problem ? inLanguage(digest.problem, language) : kind,
    };
  });
}

export function manifestCsv(rows: readonly ManifestRow[], language: Language = 'en'): string {
  const columns = (Object.keys(MANIFEST_COLUMNS) as (keyof ManifestRow)[]).filter(
    (column) => column !== 'archive' || rows[0]?.archive !== undefined,
  );
  return toCsv([
    columns.map((column) => templateOf(MANIFEST_COLUMNS[column], language)),
    ...rows.map((row) => columns.map((column) => row[column]!)),
  ]);
}
