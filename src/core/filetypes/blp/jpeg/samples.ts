import type { Component, JpegFrame } from './frame';

/** Row-major positions in zigzag order: along the diagonals, in alternating directions. */
export const ZIGZAG = Uint8Array.from({ length: 64 }, (_, position) => position).sort((a, b) => {
  const diagonal = (a >> 3) + (a & 7);
  return diagonal - (b >> 3) - (b & 7) || (diagonal % 2 ? a - b : b - a);
});

/** The weight of a frequency (high three bits) at a position (low three). */
export const COSINES = Float32Array.from({ length: 64 }, (_, index) =>
  index < 8 ? Math.SQRT1_2 / 2 : Math.cos(((2 * (index & 7) + 1) * (index >> 3) * Math.PI) / 16) / 2,
);

function inverseTransform(
  { coefficients, blocksPerRow, blockRows }: Component,
  quantizer: Uint16Array,
): Uint8ClampedArray {
  const samples = new Uint8ClampedArray(coefficients.length);
  const stride = blocksPerRow * 8;
  const rows = new Float32Array(64);
  for (let block = 0; block < blocksPerRow * blockRows; block++) {
    rows.fill(0);
    let usedRows = 0;
    // Most coefficients are zero, so adding up the others beats a full transform.
    for (let index = 0; index < 64; index++) {
      const value = coefficients[block * 64 + index] * quantizer[index];
      if (value === 0) continue;
      const row = ZIGZAG[index] & 0x38;
      const weights = (ZIGZAG[index] & 7) * 8;
      for (let x = 0; x < 8; x++) rows[row + x] += value * COSINES[weights + x];
      usedRows = Math.max(usedRows, row + 8);
    }
    const corner = Math.floor(block / blocksPerRow) * 8 * stride + (block % blocksPerRow) * 8;
    for (let y = 0; y < 8; y++) {
      for (let x = 0; x < 8; x++) {
        let sum = 128;
        for (let row = 0; row < usedRows; row += 8) sum += rows[row + x] * COSINES[row + y];
        samples[corner + y * stride + x] = sum;
      }
    }
  }
  return samples;
}

/** One sample for each visible pixel. */
export function toPlane(frame: JpegFrame, component: Component, quantizer: Uint16Array): Uint8Array {
  const samples = inverseTransform(component, quantizer);
  const plane = new Uint8Array(frame.visible.width * frame.visible.height);
  for (let y = 0, to = 0; y < frame.visible.height; y++) {
    const row = Math.floor((y * component.down) / frame.mostDown) * component.blocksPerRow * 8;
    for (let x = 0; x < frame.visible.width; x++) {
      plane[to++] = samples[row + Math.floor((x * component.across) / frame.mostAcross)];
    }
  }
  return plane;
}
