import { emptyHashedGdf } from '../../containers/gdf-hashed/write/header';
import { emptyIndexedGdf } from '../../containers/gdf-indexed/write/header';
import { emptyMpq } from '../../containers/mpq/write/header';
import type { SaveOptions } from '../../contracts/saveTypes';
import { NEW_ARCHIVES } from '../../games/registry';

export interface EmptyArchive {
  bytes: Uint8Array<ArrayBuffer>;
  fileName: string;
  /** An empty archive cannot show its game or code page, so every save of it needs these. */
  options: SaveOptions;
}

/** The id of one of `NEW_ARCHIVES`. */
export type NewFormat = string;
export const NEW_FORMATS: NewFormat[] = NEW_ARCHIVES.map(({ id }) => id);

export async function emptyArchive(format: NewFormat): Promise<EmptyArchive> {
  const found = NEW_ARCHIVES.find(({ id }) => id === format);
  if (!found)
    throw new RangeError(`There is no format "${format}". Choose one of ${NEW_FORMATS.join(', ')}.`);
  const { game, fileName, profile, codePage } = found;
  const bytes =
    profile.container === 'mpq'
      ? emptyMpq(profile as never)
      : profile.container === 'gdf-hashed'
        ? emptyHashedGdf()
        : emptyIndexedGdf((profile as never as { magic: string }).magic);
  return { bytes, fileName, options: { fileName, game: game.id, writeNames: true, codePage } };
}
