import { pack, u32, zeros } from '../../../testing/bytes';

/** Fields of [value, bits], the lowest bit first. */
function packBits(fields) {
  const bits = fields.flatMap(([value, length]) => Array.from({ length }, (_, bit) => (value >> bit) & 1));
  const bytes = zeros(Math.ceil(bits.length / 8));
  bits.forEach((bit, at) => (bytes[at >> 3] |= bit << (at & 7)));
  return bytes;
}

/** Three frames of one 2 × 2 cell: colours by steps, a repeat, then one colour replaced whole. */
function dcc() {
  const sized = (length) => (value) => [value, length];
  const frameHeader = [...[2, 2, -1, 0].map(sized(4)), [0, 1]];
  const direction = packBits([
    [0, 32],
    [3, 2],
    ...[0, 3, 3, 3, 3, 0, 0].map(sized(4)),
    ...[...frameHeader, ...frameHeader, ...frameHeader],
    ...[2, 4, 2, 8].map(sized(20)),
    ...Array.from({ length: 256 }, (_, index) => [Number([0, 10, 20, 30].includes(index)), 1]),
    ...[
      [0b01, 2],
      [0b0001, 4],
      [0b10, 2],
      [3, 8],
    ],
    ...[1, 1, 0].map(sized(4)),
    ...[0, 1, 2, 0, 0, 0, 1, 2].map(sized(2)),
  ]);
  return pack(0x74, 6, 1, u32(3, 1, 0, 19), direction);
}

export const samples = {
  'three.dcc': dcc(),
};
