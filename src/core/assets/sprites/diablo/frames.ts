import { MAX_PICTURE_SIDE, spritePixelBudget } from '../../limits';
import type { SpriteFrames, SpriteOptions } from '../sprite';
import { readGroups } from './container';
import { cutIntoRows, type RunCodes, splitHeader, unpackStrip } from './strip';
import { smoothestWidth } from './width';

/** What differs between CEL and CL2. */
export interface Dialect {
  format: string;
  codes: RunCodes;
  /** The widths that a frame of these runs and this many pixels could have. */
  possibleWidths(runs: Uint8Array, pixels: number): number[];
  /** Whether a frame may take its width from the one before, where that fits. */
  sharesWidth: boolean;
}

export function decodeFrames(bytes: Uint8Array, options: SpriteOptions, dialect: Dialect): SpriteFrames {
  const { format, codes } = dialect;
  const [spendOnStrips, spendOnFrames] = [spritePixelBudget(), spritePixelBudget()];
  let lastWidth = 0;
  const directions = readGroups(bytes, format).map((group) =>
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
