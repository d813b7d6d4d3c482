import { viewOf } from '../../base/bytes';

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

/** Each layer overwrites the start of those before it, so a short decoy leaves the rest in place. */
function overlay(layers: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(layers.reduce((most, layer) => Math.max(most, layer.length), 0));
  let filled = 0;
  for (const layer of layers.toReversed()) {
    whole.set(layer.subarray(filled), filled);
    filled = Math.max(filled, layer.length);
  }
  return whole;
}

/** As the game walks them: a repeated section overwrites the earlier one, and a negative length jumps back. */
export function readSections(bytes: Uint8Array): Sections {
  const view = viewOf(bytes);
  const found = new Map<keyof Sections, Uint8Array[]>();
  const visited = new Uint8Array(bytes.length);
  for (let at = 0; at >= 0 && at + HEADER_BYTES <= bytes.length && !visited[at];) {
    visited[at] = 1;
    const name = NAMES.get(view.getUint32(at));
    const length = view.getInt32(at + 4, true);
    const start = at + HEADER_BYTES;
    at = start + length;
    if (!name || length <= 0 || length !== (SIZES[name] ?? length)) continue;
    const layers = found.get(name) ?? [];
    // A section that the file cuts short is still better than no strings at all.
    if (at > bytes.length && (SIZES[name] !== undefined || layers.length > 0)) continue;
    layers.push(bytes.subarray(start, at));
    found.set(name, layers);
  }
  return Object.fromEntries([...found].map(([name, layers]) => [name, overlay(layers)]));
}
