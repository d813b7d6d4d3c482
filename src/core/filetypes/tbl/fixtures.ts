import { pack, u16, u32 } from '../../../testing/bytes';

export const samples = {
  'diablo.tbl': pack(
    u16(0, 1),
    u32(1),
    1,
    u32(40, 1, 51),
    u16(0),
    1,
    u16(0),
    u32(0, 40, 44),
    u16(7),
    'key\0Potion\0',
  ),
  'starcraft.tbl': pack(u16(2, 6, 15), 'Marine\0*\0\x03Go\0'),
};
