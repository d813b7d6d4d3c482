import type { Palette } from '../../../contracts/views/picture';

export const PALETTE_BYTES = 768;

export function greyPalette(): Palette {
  return Uint8Array.from({ length: PALETTE_BYTES }, (_, at) => at / 3);
}

/** A PCX of 256 colours ends with a 12 and its palette. */
export function trailingPcxPalette(bytes: Uint8Array): Palette | undefined {
  const start = bytes.length - PALETTE_BYTES;
  return start > 128 && bytes[start - 1] === 12 ? Uint8Array.from(bytes.subarray(start)) : undefined;
}
