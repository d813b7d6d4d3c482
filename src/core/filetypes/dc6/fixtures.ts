import { offsetsOf, pack, u32 } from '../../../testing/bytes';

function dc6(frames) {
  const bodies = frames.map(([width, height, x, y, runs]) =>
    pack(u32(0, width, height, x, y, 0, 0, pack(runs).length), runs, 0, 0, 0),
  );
  const offsets = offsetsOf(bodies, 24 + 4 * frames.length).slice(0, -1);
  return pack(u32(6, 1, 0, 0xeeeeeeee, 1, frames.length, ...offsets), bodies);
}

export const samples = {
  'two.dc6': dc6([
    [3, 2, -1, 4, [0x81, 2, 0, 6, 0x80, 1, 7, 0x80]],
    [1, 1, 0, 0, [1, 9, 0x80]],
  ]),
  'tiles.dc6': dc6([
    [256, 1, 0, 0, [1, 7, 0x80]],
    [2, 1, 0, 0, [1, 9, 0x80]],
  ]),
};
