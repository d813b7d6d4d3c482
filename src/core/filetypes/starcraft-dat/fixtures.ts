import { pack, u16, zeros } from '../../../testing/bytes';

export const samples = {
  'arr/techdata.dat': pack(u16(100, 200), zeros(832)),
};
