import { f32, pack, u32, zeros } from '../../../testing/bytes';

const DBC_BODY = pack(u32(1, -5), f32(1.8), u32(1, 2, 7), f32(0), u32(5), '\0Orc\0Elf\0');

export const samples = {
  'races.dbc': pack('WDBC', u32(2, 4, 16, 9), DBC_BODY),
  'races.db2': pack('WDB2', u32(2, 4, 16, 9, 0, 15595, 0, 1, 2, 0, 0), zeros(12), DBC_BODY),
};
