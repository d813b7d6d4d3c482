import { hasMagic } from '../../../base/bytes';
import type { Encoding } from '../../../base/text';

const MARKS: [mark: string, encoding: Encoding][] = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
];

export function readByteOrderMark(bytes: Uint8Array): { encoding: Encoding; length: number } | undefined {
  const found = MARKS.find(([mark]) => hasMagic(bytes, mark));
  return found && { encoding: found[1], length: found[0].length };
}

/** The UTF-16 that a byte order mark announces, if one does. */
export function wideEncodingOf(bytes: Uint8Array): Encoding | undefined {
  const encoding = readByteOrderMark(bytes)?.encoding;
  return encoding === 'utf-8' ? undefined : encoding;
}
