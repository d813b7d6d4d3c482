import { pack, u16, u32 } from '../../../testing/bytes';

const step = (sequence, mode, frame) => pack(u16(sequence), mode, frame, 0, 0);

export const samples = {
  'data/global/excel/monseq.bin': pack(u32(2), step(0, 4, 7), step(1, 255, 9)),
};
