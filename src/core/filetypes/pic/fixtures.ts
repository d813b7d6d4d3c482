import { pack, u32 } from '../../../testing/bytes';

export const samples = { 'two.pic': pack(u32(1, 2), 1, 2, 3, 255, 4, 5, 6, 128) };
