import { KiB } from '../../base/bytes';
import { CLASSIC_MPQ, type MpqProfile } from '../../containers/mpq/profile';
import type { Game } from '../../contracts/game';
import { inTiers } from '../shared/loadRanks';

const profile: MpqProfile = {
  ...CLASSIC_MPQ,
  codec: 'zlib',
  maxBytes: 2 ** 31 - 1,
  maps: {
    files: ['war3map.w3i', 'war3map.w3e', 'war3map.j', 'scripts\\war3map.j', 'war3campaign.w3f'],
    prefixed: true,
    largeSectorSize: 64 * KiB,
    ignoredFlags: ['patch', 'deletion'],
  },
};

export const warcraft3: Game = {
  id: 'warcraft3',
  title: ['Warcraft III', '魔兽争霸 III', '魔獸爭霸 III'],
  profiles: [profile],
  signs: {
    files: ['Units\\UnitData.slk', 'Scripts\\common.j', 'UI\\MiscData.txt'],
    names: /^(ReplaceableTextures|Doodads|Abilities|TerrainArt|war3mapImported)[\\/]/i,
    archiveNames: /\.w3[mx]$/i,
  },
  encodings: { names: 'gbk', text: 'utf-8' },
  stockNames: () => import('./names'),
  fileGuide: () => import('./fileGuide'),
  recipe: () => import('./recipe'),
  loadRank: inTiers('war3', 'war3local', 'war3x', 'war3xlocal', 'war3patch'),
  patchNames: () => ['War3Patch.mpq'],
  newArchives: [{ id: 'warcraft3', fileName: 'War3Patch.mpq', profile }],
  pictureFormat: 'blp1-jpeg',
  rules: () => import('./rules'),
  newMap: () => import('./newMap'),
  overview: () => import('./overview'),
  innerArchives: /\.w3[mx]$/i,
  texts: () => import('./texts'),
  objects: {
    files: /\.w3[utahqbd]$|^(units|doodads)\/\w+\.(slk|txt)$/i,
    reader: () => import('./objects/reading'),
  },
};
