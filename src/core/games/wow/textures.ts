import { Cursor } from '../../base/cursor';
import { problem } from '../../base/problems';
import { warned, type FileCheck, type Finding } from '../../contracts/rules';
import type { Size } from '../../contracts/views/picture';
import { readBlpHeader } from '../../filetypes/blp/header';
import { hasPowerOfTwoSides, isSameSize, sizeInWords } from '../../filetypes/shared/pixels/picture';
import { resize } from '../../filetypes/shared/pixels/resize';
import { words as pixelWords } from '../../filetypes/shared/pixels/words';
import { optionalPart } from '../shared/optionalPart';
import { words } from './words';

export const unreadFormat = (format: string): Finding[] => [warned(problem(words.wowUnread, { format }))];

function nearestPowerOfTwo(side: number): number {
  const lower = 2 ** Math.floor(Math.log2(side));
  return side - lower < lower / 2 ? lower : 2 * lower;
}

/** Texture coordinates are relative, so a scaled picture still fits its model. */
export function textureSize(size: Size, original?: Size): Size {
  if (hasPowerOfTwoSides(size) || (original && isSameSize(size, original))) return size;
  return original && hasPowerOfTwoSides(original)
    ? original
    : { width: nearestPowerOfTwo(size.width), height: nearestPowerOfTwo(size.height) };
}

export const checkBlp: FileCheck = async (bytes, context, original) => {
  const header = readBlpHeader(new Cursor(bytes));
  const { version, storage, width, height } = header;
  if (version < 2 || storage === 'JPEG') return unreadFormat(version < 2 ? 'BLP1' : 'BLP2 JPEG');
  if (hasPowerOfTwoSides(header)) return [];
  const before = await original();
  const required = textureSize(
    header,
    before && (await optionalPart([], () => readBlpHeader(new Cursor(before)))),
  );
  // One that is as odd as its original is scaled only at the user's wish.
  const isExcused = isSameSize(required, header);
  const size = isExcused ? textureSize(header) : required;
  const { format } = await import('../../filetypes/blp/format');
  const picture = resize(await format.decode.picture!(bytes, context), size.width, size.height);
  const scaled = await format.importFrom!.picture!(picture, bytes, context);
  const fix = {
    label: problem(words.scaleTexture, { size: sizeInWords(size) }),
    done: isExcused
      ? undefined
      : problem(words.textureScaled, { from: sizeInWords(header), to: sizeInWords(size) }),
    files: [{ path: context.path, bytes: scaled.bytes }],
  };
  return [{ ...warned(problem(pixelWords.noPowerOfTwo, { width, height })), fix }];
};
