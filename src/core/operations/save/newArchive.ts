import type { SaveOptions } from '../../contracts/saveTypes';
import { NEW_ARCHIVES } from '../../games/registry';
import { containerById } from '../../containers/registry';

export interface EmptyArchive {
  bytes: Uint8Array<ArrayBuffer>;
  fileName: string;
  /** An empty archive cannot show its game or code page, so every save of it needs these. */
  options: Omit<SaveOptions, 'fileName'>;
}

/** The id of one of `NEW_ARCHIVES`. */
export type NewFormat = string;
export const NEW_FORMATS: NewFormat[] = NEW_ARCHIVES.map(({ id }) => id);

export async function emptyArchive(format: NewFormat): Promise<EmptyArchive> {
  const found = NEW_ARCHIVES.find(({ id }) => id === format);
  if (!found)
    throw new RangeError(`There is no format "${format}". Choose one of ${NEW_FORMATS.join(', ')}.`);
  const { game, fileName, profile, codePage } = found;
  const { default: writer } = await containerById(profile.container.id).writer!();
  const bytes = writer.create!(profile);
  return { bytes, fileName, options: { game: game.id, writeNames: true, codePage } };
}
