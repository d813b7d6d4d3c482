import type { Encoding } from '../../base/text';
import { type Line, splitLines } from '../shared/text/lines';

/** The lines of a tab-separated file, the header first. A final line end starts no row. */
export function splitRows(bytes: Uint8Array, encoding: Encoding): Line[] {
  const lines = splitLines(bytes, encoding);
  if (lines.length > 1 && lines[lines.length - 1].start === bytes.length) lines.pop();
  return lines;
}
