import type { Encoding } from '../../../base/text';
import { fail } from '../../../base/problems';
import { MAX_TEXT_LINES } from '../limits';
import { readByteOrderMark } from './byteOrderMark';
import { words } from './words';

export type LineEnd = '\r\n' | '\n' | '\r' | '';

/** A range of a file's bytes. */
export interface Span {
  start: number;
  end: number;
}

/** The span leaves out the line end. */
export interface Line extends Span {
  ending: LineEnd;
}

const LF = 10;
const CR = 13;

/**
 * A file as code units. Tabs and line ends can be found without decoding, since no code page that we
 * offer uses those bytes within a character.
 */
export function codeUnits(
  bytes: Uint8Array,
  encoding: Encoding,
): { size: number; at(position: number): number } {
  if (encoding !== 'utf-16le' && encoding !== 'utf-16be')
    return { size: 1, at: (position) => bytes[position] };
  const low = encoding === 'utf-16le' ? 0 : 1;
  return { size: 2, at: (position) => bytes[position + low] + bytes[position + 1 - low] * 256 };
}

/** The lines after any byte order mark. The last has no ending, and is empty if the file ends with one. */
export function splitLines(bytes: Uint8Array, encoding: Encoding): Line[] {
  const units = codeUnits(bytes, encoding);
  const mark = readByteOrderMark(bytes);
  const lines: Line[] = [];
  let start = mark?.encoding === encoding ? mark.length : 0;
  for (let at = start; at < bytes.length; at += units.size) {
    const unit = units.at(at);
    if (unit !== LF && unit !== CR) continue;
    if (lines.length >= MAX_TEXT_LINES) fail(words.tooManyLines, { limit: MAX_TEXT_LINES });
    const ending = unit === LF ? '\n' : units.at(at + units.size) === LF ? '\r\n' : '\r';
    lines.push({ start, end: at, ending });
    start = at + ending.length * units.size;
    at = start - units.size;
  }
  lines.push({ start, end: bytes.length, ending: '' });
  return lines;
}
