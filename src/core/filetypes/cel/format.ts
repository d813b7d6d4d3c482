import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import type { SpriteFrames } from '../../contracts/views/sprite';
import { checkFrameCount, MAX_PICTURE_SIDE, MAX_PREVIEW_BYTES, spritePixelBudget } from '../shared/limits';
import { findColoring, paletteChoices } from '../shared/sprites/coloring';
import { spriteOf, type SpriteDecoder, type SpriteOptions } from '../shared/sprites/sprite';
import { words as filetypeWords } from '../words';
import { CL2 } from './cl2';
import {
  cutIntoRows,
  forEachRun,
  measure,
  splitHeader,
  unpackStrip,
  type CelDialect,
  type RunCode,
  type RunCodes,
} from './strip';
import { commonDivisor, smoothestWidth, widthsDividing } from './width';

const MOST_GROUPS = 64;

/** A list is a count, then each frame's offset and that of the end, all from the list's own start. */
function readList(bytes: Uint8Array, start: number, format: string): Uint8Array[] {
  const cursor = new Cursor(bytes, start);
  const frameCount = cursor.u32();
  checkFrameCount(frameCount);
  const offsets = Array.from({ length: frameCount + 1 }, () => start + cursor.u32());
  return offsets.slice(1).map((end, index) => {
    if (end < offsets[index] || offsets[index] < start + 8 + 4 * frameCount)
      fail(filetypeWords.damagedAssetHeader, { format });
    return cursor.seek(offsets[index]).bytes(end - offsets[index]);
  });
}

/** No flag tells a count of frames from the offset of a first group, but a lone list ends with the file. */
function isGrouped(bytes: Uint8Array): boolean {
  const cursor = new Cursor(bytes);
  const first = cursor.u32();
  if (first === 0 || first % 4 !== 0 || first > 4 * MOST_GROUPS) return false;
  const listEnd = 8 + 4 * first;
  if (cursor.u32() !== listEnd) return true;
  return listEnd > bytes.length || cursor.seek(listEnd - 4).u32() !== bytes.length;
}

/** The frames of a CEL or CL2 file, by direction. */
function readGroups(bytes: Uint8Array, format: string): Uint8Array[][] {
  if (!isGrouped(bytes)) return [readList(bytes, 0, format)];
  const cursor = new Cursor(bytes);
  let [frameCount, frameBytes] = [0, 0];
  return Array.from({ length: new Cursor(bytes).u32() / 4 }, () => {
    const frames = readList(bytes, cursor.u32(), format);
    checkFrameCount((frameCount += frames.length));
    for (const frame of frames) frameBytes += frame.length;
    if (frameBytes > MAX_PREVIEW_BYTES) fail(filetypeWords.damagedAssetHeader, { format });
    return frames;
  });
}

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

const CEL: CelDialect = { format: 'CEL', codes, possibleWidths, sharesWidth: false };

/** The two share a container and get each other's extension, so the runs decide and the name breaks a tie. */
function decodeFrames(
  bytes: Uint8Array,
  options: SpriteOptions,
  named: CelDialect,
  other: CelDialect,
): SpriteFrames {
  const groups = readGroups(bytes, named.format);
  const fits = ({ codes }: CelDialect): boolean =>
    groups.flat().every((data) => measure(splitHeader(data, codes).runs, codes) !== undefined);
  const dialect = [named, other].find(fits) ?? named;
  const { format, codes } = dialect;
  const [spendOnStrips, spendOnFrames] = [spritePixelBudget(), spritePixelBudget()];
  let lastWidth = 0;
  const directions = groups.map((group) =>
    group.map((data) => {
      const { runs, width: stated } = splitHeader(data, codes);
      const strip = unpackStrip(runs, codes, format, spendOnStrips);
      const pixels = strip.indexes.length;
      let width =
        options.width ?? stated ?? (dialect.sharesWidth && pixels % lastWidth === 0 ? lastWidth : undefined);
      width ??= smoothestWidth(
        strip,
        dialect.possibleWidths(runs, pixels).filter((candidate) => pixels / candidate <= MAX_PICTURE_SIDE),
      );
      if (pixels > 0) lastWidth = width;
      return cutIntoRows(strip, width, spendOnFrames);
    }),
  );
  return { format, directions, lacksWidth: true };
}

const decodeCel: SpriteDecoder = (bytes, options) => decodeFrames(bytes, options, CEL, CL2);
const decodeCl2: SpriteDecoder = (bytes, options) => decodeFrames(bytes, options, CL2, CEL);

const PALETTES = {
  archive: 'DIABDAT.MPQ',
  paths: [/towndata\/town\.pal$/, /^n?levels\/.*\.pal$/, /diablo\.pal$/, /\.pal$/],
};

export const format: FileFormat = {
  decode: {
    async sprite(bytes, context) {
      const decode = context.extension === 'cl2' ? decodeCl2 : decodeCel;
      return spriteOf(
        decode(bytes, { width: context.options.spriteWidth }),
        await findColoring(context, PALETTES),
      );
    },
  },
  palettes: (context) => paletteChoices(context, PALETTES),
};
