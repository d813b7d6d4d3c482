import { type CelDialect, forEachRun, type RunCode, type RunCodes } from './strip';
import { commonDivisor, widthsDividing } from './width';

const LONG_RUN = 126;

const codes: RunCodes = Array.from({ length: 256 }, (_, byte) =>
  byte < 0x80 ? { kind: 'copy', length: byte } : { kind: 'skip', length: 256 - byte },
);

/** No run crosses a row's end, and only a row's end splits a short run from another of its kind. */
function possibleWidths(runs: Uint8Array, pixels: number): number[] {
  const startsRun = new Uint8Array(pixels);
  let wholeRows = pixels;
  let last: RunCode | undefined;
  forEachRun(runs, codes, (code, pixel) => {
    startsRun[pixel] = 1;
    if (last?.kind === code.kind && last.length < LONG_RUN) wholeRows = commonDivisor(pixel, wholeRows);
    last = code;
  });
  return widthsDividing(wholeRows).filter((width) => {
    for (let pixel = width; pixel < pixels; pixel += width) if (!startsRun[pixel]) return false;
    return true;
  });
}

export const CEL: CelDialect = { format: 'CEL', codes, possibleWidths, sharesWidth: false };
