import { pack, u32 } from '../../../testing/bytes';

export const samples = { 'imports.imp': pack(u32(1, 2), 8, 'old.mdx\0', 13, 'Sounds\\Horn.wav\0') };
