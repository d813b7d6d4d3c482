import type { Problem } from '../../base/problems';
import type { Wording } from '../../base/wording';

export interface Size {
  width: number;
  height: number;
}

export interface Picture extends Size {
  /** Rows from the top; alpha is not premultiplied. */
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

/** Marks that can be drawn on a picture, such as where one can walk on a map. */
export interface Overlay {
  name: Wording;
  legend: { label: Wording; color: readonly [red: number, green: number, blue: number] }[];
}

export interface DecodedPicture extends Picture {
  mipCount: number;
  /** Such as "BLP2 DXT5". */
  format: string;
  /** Damage that still leaves something to show. */
  warning?: Problem;
  overlay?: Overlay;
}

/** 256 colours, each red, green and blue. */
export type Palette = Uint8Array;
