import { withoutExtension } from '../../base/paths';
import { fail } from '../../base/problems';
import type { Game } from '../../contracts/game';
import { FILE_TYPES } from '../../filetypes/registry';
import { words } from './words';

export const PICTURE_FORMATS = FILE_TYPES.flatMap(({ newFormats = [], extensions: [extension] }) =>
  newFormats.map((format) => ({ ...format, extension })),
).sort((a, b) => (a.title < b.title ? -1 : 1));

export const usualFormatOf = (game: Game): string => game.pictureFormat ?? 'tga';

/** The path with the extension of that format. */
export function pathInFormat(path: string, format: string): string {
  const found = PICTURE_FORMATS.find(({ id }) => id === format);
  if (!found) fail(words.noSuchFormat, { format, known: PICTURE_FORMATS.map(({ id }) => id).join(', ') });
  return `${withoutExtension(path)}.${found.extension}`;
}
