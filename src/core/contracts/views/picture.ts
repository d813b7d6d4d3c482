import type { Problem } from '../../base/problems';

export interface Picture {
  width: number;
  height: number;
  /** Rows from the top; alpha is not premultiplied. */
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export interface DecodedPicture extends Picture {
  mipCount: number;
  /** Such as "BLP2 DXT5". */
  format: string;
  /** Damage that still leaves something to show. */
  warning?: Problem;
}

/** 256 colours, each red, green and blue. */
export type Palette = Uint8Array;
