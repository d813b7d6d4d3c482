import { KiB } from '../../../base/bytes';
import { decodeText, type Encoding } from '../../../base/text';
import { codeUnits, splitLines } from './lines';

const STRETCH_BYTES = 64 * KiB;
const LF = 10;

/** Cuts a file behind line ends. A large one has too many lines to make an object of each. */
export function stretchesOf(bytes: Uint8Array, encoding: Encoding): Uint8Array[] {
  const units = codeUnits(bytes, encoding);
  const stretches: Uint8Array[] = [];
  for (let start = 0, end: number; start < bytes.length; start = end) {
    end = start + STRETCH_BYTES;
    while (end < bytes.length && units.at(end - units.size) !== LF) end += units.size;
    stretches.push(bytes.subarray(start, end));
  }
  return stretches;
}

/** With '\n' for every line end, and each line as it would be decoded alone. */
export function decodeStretch(stretch: Uint8Array, encoding: Encoding): string {
  const text = decodeText(stretch, encoding);
  // A stray lead byte could swallow the line end after it, and a decoder drops a mark only at the start.
  if (!/[\ufffd\ufeff]/.test(text)) return text.replace(/\r\n?/g, '\n');
  return splitLines(stretch, encoding)
    .map(({ start, end }) => decodeText(stretch.subarray(start, end), encoding))
    .join('\n');
}
