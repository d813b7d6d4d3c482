const EXTREMES = [
  0, 1, 2, 0x7f, 0x80, 0xff, 0x100, 0x3fff, 0x7fff, 0x8000, 0xffff, 0x10000, 0xffffff, 0xfffffff, 0x10000000,
  0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff,
];
/** Most formats keep their sizes and counts this near the start. */
const HEADER_BYTES = 64;

export const below = (random, limit) => Math.floor(random() * limit);
export const pick = (random, items) => items[below(random, items.length)];

function putField(bytes, at, random, valueOf) {
  const width = pick(random, [1, 2, 4, 4]);
  const start = random() < 0.7 ? at - (at % width) : at;
  const field = bytes.subarray(start, start + width);
  const value = valueOf(field.reduceRight((sum, byte) => sum * 256 + byte, 0));
  field.forEach((_, index) => (field[index] = value >>> (8 * index)));
  if (random() < 0.1) field.reverse();
}

const EDITS = [
  (bytes, at, random) => (bytes[at] ^= 1 << below(random, 8)),
  (bytes, at, random) => (bytes[at] = below(random, 256)),
  (bytes, at, random) => putField(bytes, at, random, () => pick(random, EXTREMES)),
  (bytes, at, random) => putField(bytes, at, random, () => pick(random, EXTREMES)),
  (bytes, at, random) => putField(bytes, at, random, (old) => old + below(random, 9) - 4),
  (bytes, at, random) => putField(bytes, at, random, () => bytes.length - below(random, 5)),
  (bytes, at, random) => bytes.subarray(at, at + below(random, 32)).fill(pick(random, [0, 0xff])),
  (bytes, at, random) => bytes.copyWithin(at, below(random, bytes.length)),
];

/** Makes one to four edits in place: flipped bytes, extreme and nearly right fields, runs and shifts. */
export function mutate(bytes, random) {
  for (let left = pick(random, [1, 1, 2, 4]); left > 0; left--) {
    const reach = random() < 0.4 ? Math.min(bytes.length, HEADER_BYTES) : bytes.length;
    pick(random, EDITS)(bytes, below(random, reach), random);
  }
  return bytes;
}
