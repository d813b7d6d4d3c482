import type { RawName } from '../../contracts/archive';
import type { Game } from '../../contracts/game';

export type MapKind = 'starcraft' | 'warcraft3';

export const STARCRAFT_SCENARIO = 'staredit\\scenario.chk';
const WARCRAFT_MAP_FILES = [
  'war3map.w3i',
  'war3map.w3e',
  'war3map.j',
  'scripts\\war3map.j',
  'war3campaign.w3f',
];

/** Files that give a game away even where the archive lists no names. */
const TELLTALE_FILES: [Game, RawName[]][] = [
  ['starcraft2', ['replay.details', 'MapScript.galaxy', 'DocumentInfo', 'ComponentList.SC2Components']],
  ['diablo', ['hero', 'heroitems', 'ui_art\\title.pcx', 'ui_art\\diablo.pal', 'levels\\towndata\\town.cel']],
  [
    'starcraft',
    ['rez\\stat_txt.tbl', 'arr\\units.dat', 'arr\\images.tbl', 'scripts\\iscript.bin', 'rez\\gluAll.tbl'],
  ],
  [
    'diablo2',
    ['armor.txt', 'armor.bin', 'weapons.txt', 'misc.bin', 'skills.txt', 'levels.bin', 'monstats.txt'].map(
      (table) => `data\\global\\excel\\${table}`,
    ),
  ],
  ['warcraft3', ['Units\\UnitData.slk', 'Scripts\\common.j', 'UI\\MiscData.txt']],
];

const TELLTALE_FOLDERS: [Game, RegExp][] = [
  ['diablo2', /^data[\\/](global|local)[\\/]/i],
  ['wow1', /^(\w{4}[\\/])?(DBFilesClient|Interface|World|Creature|Character|Item|Spells)[\\/]/i],
  ['warcraft3', /^(ReplaceableTextures|Doodads|Abilities|TerrainArt|war3mapImported)[\\/]/i],
  ['starcraft', /^(arr|rez|glue|unit|tileset|staredit)[\\/]/i],
  ['diablo', /^(ui_art|plrgfx|ctrlpan|gendata|towners|nlevels)[\\/]/i],
  ['starcraft2', /\.(SC2Data|SC2Assets|StormData)[\\/]/i],
];

export function detectMapKind(has: (name: RawName) => boolean, hasMapPrefix: boolean): MapKind | undefined {
  if (hasMapPrefix || WARCRAFT_MAP_FILES.some(has)) return 'warcraft3';
  return has(STARCRAFT_SCENARIO) ? 'starcraft' : undefined;
}

export function detectGame(has: (name: RawName) => boolean, names: RawName[], version: number): Game {
  const byFile = TELLTALE_FILES.find(([, files]) => files.some(has));
  const [game] = byFile ??
    TELLTALE_FOLDERS.find(([, folder]) => names.some((name) => folder.test(name))) ?? ['other'];
  if (game !== 'wow1' || version === 1) return game;
  return version === 2 ? 'wow2' : 'wow4';
}
