import { pack, u16 } from '../../../testing/bytes';

const tga = (type, width, height, depth, descriptor, data, map = [0, 0, 0]) =>
  pack(
    0,
    map[1] ? 1 : 0,
    type,
    u16(map[0], map[1]),
    map[2],
    u16(0, 0, width, height),
    depth,
    descriptor,
    data,
  );

export const samples = {
  'bottomUp.tga': tga(2, 1, 2, 24, 0, [1, 2, 3, 4, 5, 6]),
  'rightToLeft.tga': tga(3, 2, 2, 8, 0x30, [1, 2, 3, 4]),
  'runs.tga': tga(10, 3, 1, 32, 0x28, [0x81, 1, 2, 3, 4, 0, 5, 6, 7, 8]),
  '16bit.tga': tga(2, 2, 1, 16, 0x21, u16(0xfc00, 0x001f)),
  '15bit.tga': tga(2, 1, 1, 15, 0, u16(0x03e0)),
  'padding.tga': tga(2, 1, 1, 32, 0, [1, 2, 3, 0]),
  'mapped.tga': tga(9, 2, 1, 8, 0, [1, 2, 3, 4, 5, 6, 1, 6, 5], [5, 2, 24]),
};
