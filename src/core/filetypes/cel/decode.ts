import type { SpriteFrames } from '../../contracts/views/sprite';
import { MAX_PICTURE_SIDE, spritePixelBudget } from '../shared/limits';
import type { SpriteDecoder, SpriteOptions } from '../shared/sprites/sprite';
import { CEL } from './cel';
import { CL2 } from './cl2';
import { readGroups } from './container';
import { cutIntoRows, measure, splitHeader, unpackStrip, type CelDialect } from './strip';
import { smoothestWidth } from './width';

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

export const decodeCel: SpriteDecoder = (bytes, options) => decodeFrames(bytes, options, CEL, CL2);
export const decodeCl2: SpriteDecoder = (bytes, options) => decodeFrames(bytes, options, CL2, CEL);
