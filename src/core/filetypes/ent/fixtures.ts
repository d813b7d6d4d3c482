import { deflate } from 'pako';
import { pack, padTo, u16, u32, zeros } from '../../../testing/bytes';

/** `actions` has each action's records by its number. A picture is [x, y, width, height, pixel bytes]. */
export function buildEnt({ type, palette = [], width = 8, height = 8, actions }) {
  const streams = new Map();
  let poolSize = 0;
  function reference(picture) {
    if (!picture) return zeros(24);
    const [x, y, pictureWidth, pictureHeight, pixels] = picture;
    if (!streams.has(picture)) {
      const stream = deflate(pack(pixels));
      streams.set(picture, { stream, start: poolSize, end: (poolSize += stream.length) });
    }
    const { start, end } = streams.get(picture);
    return [u32(x, y, start, end, pack(pixels).length), u16(pictureWidth, pictureHeight)];
  }
  const lists = Object.entries(actions).map(([number, records]) => [
    [u32(number), u16(records.length)],
    records.map(({ layer = 0, direction = 0, frame = 0, milliseconds = 100, blend = 0, picture, shadow }) => [
      [u16(layer, 0xbeef), u32(direction, frame, milliseconds, 0, blend, 0, number), 0, 0xde, 0xad, 0],
      [reference(picture), reference(shadow), zeros(4)],
    ]),
  ]);
  const pool = [...streams.values()].map(({ stream }) => stream);
  const cellLists = u16(1, 1, 2, 3);
  return pack(u16(10000, width, height, lists.length), lists, type, palette, u32(poolSize), pool, cellLists);
}

const [RED, BLUE, GREY] = [1, 2, 3];
const body = [2, 1, 2, 2, [RED, 255, 0, 0, BLUE, 255, BLUE, 255]];

export const samples = {
  'guard.ent': buildEnt({
    type: 3,
    palette: padTo(768, [0, 0, 0], [0, 0, 200], [200, 0, 0], [40, 40, 40]),
    actions: {
      0: [{ picture: body, shadow: [2, 2, 3, 1, [0, 128, 0, 128, 0, 128]] }],
      4: [
        { direction: 1, milliseconds: 80, layer: 5, blend: 1, picture: [2, 1, 1, 1, [GREY, 255]] },
        { direction: 1, milliseconds: 80, picture: body },
        { direction: 1, milliseconds: 240, frame: 1, picture: [3, 1, 1, 2, [BLUE, 255, RED, 255]] },
        { direction: 8, picture: body },
      ],
    },
  }),
  'full.ent': buildEnt({ type: 4, actions: { 0: [{ picture: [0, 1, 2, 1, [1, 2, 3, 255, 4, 5, 6, 7]] }] } }),
  'nibbles.ent': buildEnt({ type: 5, actions: { 0: [{ picture: [0, 1, 2, 1, [0x12, 0x3f, 0x45, 0x67]] }] } }),
};
