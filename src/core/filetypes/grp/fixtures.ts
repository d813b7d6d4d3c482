import { pack, u16, u32 } from '../../../testing/bytes';

export const samples = {
  'runs.grp': pack(u16(1, 8, 8), 1, 2, 4, 2, u32(14), u16(4, 9), 0x81, 0x42, 5, 1, 6, 0x84),
  'plain.grp': pack(u16(1, 2, 2), 0, 0, 2, 2, u32(14), 1, 0, 3, 4),
};
