import { type CelDialect, forEachRun, type RunCodes } from './strip';
import { widthsDividing } from './width';

const codes: RunCodes = Array.from({ length: 256 }, (_, byte) => {
  if (byte < 0x80) return { kind: 'skip', length: byte };
  return byte < 0xbf ? { kind: 'fill', length: 0xbf - byte } : { kind: 'copy', length: 256 - byte };
});

/** Gaps run on from row to row, but a drawn run stays within one. */
function possibleWidths(runs: Uint8Array, pixels: number): number[] {
  const isInsideRun = new Uint8Array(pixels);
  forEachRun(runs, codes, ({ kind, length }, pixel) => {
    if (kind !== 'skip') isInsideRun.fill(1, pixel + 1, pixel + length);
  });
  return widthsDividing(pixels).filter((width) => {
    for (let pixel = width; pixel < pixels; pixel += width) if (isInsideRun[pixel]) return false;
    return true;
  });
}

export const CL2: CelDialect = { format: 'CL2', codes, possibleWidths, sharesWidth: true };
