import type { Game } from '../../contracts/game';
import { CLASSIC_MPQ, type MpqProfile } from '../../containers/mpq/profile';
import { inTiers } from '../shared/loadRanks';

const SCENARIO = 'staredit\\scenario.chk';

const profile: MpqProfile = {
  ...CLASSIC_MPQ,
  flags: ['encrypted', 'adjustedKey'],
  maps: {
    files: [SCENARIO],
    alwaysNamed: [SCENARIO],
    ignoredFlags: ['patch', 'sectorChecksums', 'deletion'],
  },
};

export const starcraft: Game = {
  id: 'starcraft',
  title: ['StarCraft', '星际争霸', '星海爭霸'],
  profiles: [profile],
  signs: {
    files: [
      'rez\\stat_txt.tbl',
      'arr\\units.dat',
      'arr\\images.tbl',
      'scripts\\iscript.bin',
      'rez\\gluAll.tbl',
    ],
    names: /^(arr|rez|glue|unit|tileset|staredit)[\\/]/i,
    archiveNames: /\.sc[mx]$/i,
  },
  // Its mapmakers are mostly Korean.
  encodings: { names: 'euc-kr' },
  pictureFormat: 'pcx',
  stockNames: () => import('./names'),
  fileGuide: () => import('./fileGuide'),
  recipe: () => import('./recipe'),
  loadRank: inTiers('stardat|starcraft|install', 'broodat|broodwar', 'patch_rt'),
  patchNames: () => ['patch_rt.mpq'],
  newArchives: [{ id: 'starcraft', fileName: 'patch_rt.mpq', profile }],
  rules: () => import('./rules'),
  overview: () => import('./overview'),
  texts: () => import('./texts'),
};
