import { pack, padTo, u32 } from '../../../testing/bytes';

const named = (name, ...bgr) => [name.length, name, padTo(768, 0, 0, 0, bgr)];

export const samples = {
  'ColorPalette.pak': pack(u32(2, 0), named('othera.tga', 9, 9, 9), named('guardb.tga', 0, 200, 0)),
};
