import { binaryRecord, u16, u32, u8 } from '../shared/records/record';

/** The size is that of the canvas, whose middle is where the game places the sprite. */
export const HEADER = binaryRecord(6, { frameCount: [0, u16], width: [2, u16], height: [4, u16] });

export const FRAME_ENTRY = binaryRecord(8, {
  x: [0, u8],
  y: [1, u8],
  width: [2, u8],
  height: [3, u8],
  offset: [4, u32],
});

/** The flags of a run's first byte. With neither, that many indexes follow. */
export const SKIP = 0x80;
export const REPEAT = 0x40;
export const LONGEST_SKIP = 0x7f;
export const LONGEST_RUN = 0x3f;

/** In an offset, this adds 256 to the width of an uncompressed frame. */
export const WIDE = 0x80000000;
export const UNCOMPRESSED = 'GRP uncompressed';
