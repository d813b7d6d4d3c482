import { deflate } from 'pako';
import { pack, padTo, u16, u32, zeros } from '../../../testing/bytes';

const TILE = 32;
const sized = (bytes) => [u32(bytes.length, 0), bytes];

function tile(color565) {
  const header = padTo(128, padTo(76, 'DDS ', u32(124, 0, TILE, TILE)), u32(32, 4), 'DXT1');
  const dds = deflate(pack(header, Array((TILE / 4) ** 2).fill([u16(color565, 0), zeros(4)])));
  const [whole, repeated, difference, night] = [[0, sized(dds)], [1, u32(0)], [2, sized(dds)], sized(dds)];
  return [whole, repeated, difference, night];
}

const mask = [u32(1, 0), u32(0, 0, 0, 0), u32(deflate(zeros(1)).length), deflate(zeros(1))];

/** 64 × 40, in four tiles: green and blue over black and white. One cell of row 0 is blocked, and one of row 1 is water. */
export const samples = {
  'field.map': pack(
    [u32(0xff000000), u16(2), u32(64, 40), u16(TILE, TILE), u32(1), zeros(20)],
    [u16(4), u32(3, 1), [0x07e0, 0x001f, 0, 0xffff].map(tile)],
    [u32(1), zeros(16), u32(0, 0)],
    [mask, mask],
    [u32(10), u16(0, 1, 0x300, 0, 0, 0, 0, 0, 0, 0), zeros(60)],
  ),
};
