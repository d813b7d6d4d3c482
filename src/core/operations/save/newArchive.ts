import type { Game } from '../../contracts/game';
import { emptyHashedGdf } from '../../containers/gdf-hashed/write/header';
import { emptyIndexedGdf } from '../../containers/gdf-indexed/write/header';
import { emptyMpq } from '../../containers/mpq/write/header';
import { PROFILES } from '../../containers/mpq/write/profiles';
import type { SaveOptions } from '../../contracts/saveTypes';

export interface EmptyArchive {
  bytes: Uint8Array<ArrayBuffer>;
  fileName: string;
  /** An empty archive cannot show its game or code page, so every save of it needs these. */
  options: SaveOptions;
}

const empty = (bytes: EmptyArchive['bytes'], options: SaveOptions): EmptyArchive => ({
  bytes,
  fileName: options.fileName,
  options,
});
const hashed = (codePage: 'gbk' | 'big5') => () =>
  empty(emptyHashedGdf(), { fileName: 'DataEx.gdf', writeNames: true, codePage });
const indexed = (magic: string) => () => empty(emptyIndexedGdf(magic), { fileName: 'Data.gdf' });
const mpq = (game: Game, fileName: string) => () =>
  empty(emptyMpq(PROFILES[game]), { fileName, game, writeNames: true });

const MAKERS = {
  'gdf-hashed': hashed('gbk'),
  'gdf-hashed-big5': hashed('big5'),
  gdf0: indexed('GDF0'),
  gdf1: indexed('GDF1'),
  gdf2: indexed('GDF2'),
  diablo: mpq('diablo', 'patch_rt.mpq'),
  diablo2: mpq('diablo2', 'patch_d2.mpq'),
  starcraft: mpq('starcraft', 'patch_rt.mpq'),
  warcraft3: mpq('warcraft3', 'War3Patch.mpq'),
  wow1: mpq('wow1', 'patch-X.MPQ'),
  wow2: mpq('wow2', 'patch-X.MPQ'),
  wow4: mpq('wow4', 'patch-X.MPQ'),
  starcraft2: mpq('starcraft2', 'New.SC2Mod'),
} satisfies Record<string, () => EmptyArchive>;

/** The ids of the MPQ formats are those of their games. */
export type NewFormat = keyof typeof MAKERS;
export const NEW_FORMATS = Object.keys(MAKERS) as NewFormat[];

export function emptyArchive(format: NewFormat): EmptyArchive {
  return MAKERS[format]();
}
