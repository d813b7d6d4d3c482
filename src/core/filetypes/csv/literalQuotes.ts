// CSV as 梦幻古龙's reader takes it.
import { concatBytes } from '../../base/bytes';
import { problem } from '../../base/problems';
import { isUtf8 } from '../../base/text';
import { checkTableSize } from '../shared/limits';
import { NO_ZEROS } from '../shared/tables/cellRules';
import { CR, LF, QUOTE, type Quoting } from '../shared/tables/delimited';
import { readByteOrderMark } from '../shared/text/byteOrderMark';
import { words } from './words';

/** In UTF-16 units, with its quotes. The reader writes a longer one past its buffer. */
export const LONGEST_CELL = 2047;
export const BEYOND_PLANE = /[\u{10000}-\u{10ffff}]/u;
const COMMENT = 0x23;
const UTF8_MARK = Uint8Array.of(0xef, 0xbb, 0xbf);

export const LITERAL_QUOTING: Quoting = {
  cellType: {
    kind: 'text',
    maxLength: LONGEST_CELL - 2,
    forbidden: [NO_ZEROS, [/"/, problem(words.quoteInCell)], [BEYOND_PLANE, problem(words.emojiInCell)]],
  },
  /** A cell ends where it has no quote, or has one at each end and an even number. A comment needs only the last. */
  cellEnds(units, start, limit, separator) {
    const ends: number[] = [];
    let [first, last, quotes, isComment] = [-1, -1, 0, false];
    const isWhole = (): boolean =>
      quotes % 2 === 0 && (isComment || quotes === 0 || (first === QUOTE && last === QUOTE));
    for (let at = start; at < limit; at += units.size) {
      const unit = units.at(at);
      if ((unit === LF || unit === CR) && isWhole()) return [...ends, at];
      if (unit === separator && isWhole()) {
        checkTableSize(1, ends.push(at));
        [first, quotes] = [-1, 0];
        continue;
      }
      if (first < 0) first = unit;
      isComment ||= first === COMMENT;
      quotes += Number(unit === QUOTE);
      last = unit;
    }
    return isWhole() ? [...ends, limit] : undefined;
  },
  unquoted(cell) {
    if (!cell.startsWith('"')) return cell;
    let [start, end] = [1, cell.length - 1];
    while (cell[start] === ' ') start++;
    while (end > start && cell[end - 1] === ' ') end--;
    return cell.slice(start, end).replaceAll('\r', '');
  },
  isQuoted(text, old, column) {
    if (text.startsWith('#')) return column > 0 || !old.startsWith('#');
    // Spaces just inside quotes are dropped.
    return /[,\r\n]/.test(text) || (old.startsWith('"') && !/^ | $/.test(text));
  },
};

/** With the byte order mark and the last line break that the reader needs. Itself, if it has them or is not UTF-8. */
export function completed(bytes: Uint8Array): Uint8Array {
  const [hasMark, isEnded] = [readByteOrderMark(bytes) !== undefined, bytes.at(-1) === LF];
  if ((hasMark && isEnded) || bytes.length === 0 || !isUtf8(bytes)) return bytes;
  const firstEnd = bytes.indexOf(LF);
  const ending = isEnded ? [] : firstEnd < 0 || bytes[firstEnd - 1] === CR ? [CR, LF] : [LF];
  // The reader drops every CR, so those of an old Mac end no line.
  const body = firstEnd < 0 ? bytes.map((byte) => (byte === CR ? LF : byte)) : bytes;
  return concatBytes([
    ...(hasMark ? [] : [UTF8_MARK]),
    body,
    Uint8Array.from(body.at(-1) === LF ? [] : ending),
  ]);
}
