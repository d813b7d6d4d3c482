import { pack, u16 } from '../../../../testing/bytes';

export const RED_TO_BLUE = pack(u16(0xf800, 0x001f), 0b11100100, 0, 0, 0);
export const BLUE_TO_RED_WITH_HOLE = pack(u16(0x001f, 0xf800), 0b11100100, 0, 0, 0);
export const DXT5_BLOCK = pack(210, 0, u16(0b111_010_001_000, 0, 0), RED_TO_BLUE);

export const RAMP = Uint8Array.from({ length: 768 }, (_, at) => at);
