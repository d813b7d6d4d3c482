import { KiB } from '../../../base/bytes';
import { isUtf8, type Encoding } from '../../../base/text';
import { readByteOrderMark } from './byteOrderMark';

const SAMPLE_BYTES = 16 * KiB;

const BY_CHARDET_NAME: Record<string, Encoding> = {
  'UTF-8': 'utf-8',
  GB18030: 'gbk',
  Big5: 'big5',
  'EUC-KR': 'euc-kr',
  Shift_JIS: 'shift_jis',
  'windows-1251': 'windows-1251',
  'windows-1252': 'windows-1252',
  'ISO-8859-1': 'windows-1252',
};

/**
 * A byte order mark decides, and so does valid UTF-8. Other text is in `codePage`, or else in chardet's best
 * guess that we offer. ASCII fits them all, so there `expected` says how whatever is typed will be saved.
 */
export async function detectEncoding(
  bytes: Uint8Array,
  codePage?: Encoding,
  expected = codePage,
): Promise<Encoding> {
  const marked = readByteOrderMark(bytes)?.encoding;
  if (marked) return marked;
  // On megabytes, `findIndex` takes ten times as long.
  let firstLetter = 0;
  while (firstLetter < bytes.length && bytes[firstLetter] < 0x80) firstLetter++;
  if (firstLetter === bytes.length) return expected ?? 'utf-8';
  if (isUtf8(bytes)) return 'utf-8';
  if (codePage && codePage !== 'utf-8') return codePage;

  // chardet is slow, and a script may run for megabytes before its first letter outside ASCII.
  const { analyse } = await import('chardet');
  const start = Math.max(0, firstLetter - KiB);
  const guess = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).find(
    ({ name }) => name in BY_CHARDET_NAME,
  );
  return guess ? BY_CHARDET_NAME[guess.name] : 'windows-1252';
}
