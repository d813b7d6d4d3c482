import { viewOf } from '../../io/bytes';

const HEADER_BYTES = 8;

/** The sections that we read. The game ignores one of the wrong size, and protectors rely on that. */
const SIZES = { 'DIM ': 4, OWNR: 12, SIDE: 12, SPRP: 4, 'STR ': undefined, STRx: undefined };

export type Sections = Partial<Record<keyof typeof SIZES, Uint8Array>>;

const NAMES = new Map(
  (Object.keys(SIZES) as (keyof Sections)[]).map((name) => [
    [...name].reduce((code, letter) => code * 256 + letter.charCodeAt(0), 0),
    name,
  ]),
);

/** As the game walks them: a later section replaces an earlier one, and a negative length jumps back. */
export function readSections(bytes: Uint8Array): Sections {
  const view = viewOf(bytes);
  const sections: Sections = {};
  const visited = new Uint8Array(bytes.length);
  for (let at = 0; at >= 0 && at + HEADER_BYTES <= bytes.length && !visited[at];) {
    visited[at] = 1;
    const name = NAMES.get(view.getUint32(at));
    const length = view.getInt32(at + 4, true);
    const start = at + HEADER_BYTES;
    at = start + length;
    if (!name || length <= 0) continue;
    const data = bytes.subarray(start, at);
    const isWhole = data.length === length;
    const size = SIZES[name];
    if (size === undefined ? isWhole || !sections[name] : isWhole && length === size) sections[name] = data;
  }
  return sections;
}
