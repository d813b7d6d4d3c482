import type { Game } from '../../contracts/game';
import { CLASSIC_MPQ } from '../../containers/mpq/profile';
import { inTiers } from '../shared/loadRanks';

const TABLES = [
  'armor.txt',
  'armor.bin',
  'weapons.txt',
  'misc.bin',
  'skills.txt',
  'levels.bin',
  'monstats.txt',
];

export const diablo2: Game = {
  id: 'diablo2',
  title: ['Diablo II', '暗黑破坏神 II', '暗黑破壞神 II'],
  profiles: [CLASSIC_MPQ],
  signs: {
    files: TABLES.map((table) => `data\\global\\excel\\${table}`),
    names: /^data[\\/](global|local)[\\/]/i,
  },
  encodings: { names: 'gbk', text: 'windows-1252' },
  pictureFormat: 'dc6',
  stockNames: () => import('./names'),
  fileGuide: () => import('./fileGuide'),
  recipe: () => import('./recipe'),
  loadRank: inTiers('d2(?:data|char|sfx|music|speech|video|delta|kfixup)', 'd2exp', 'd2x\\w+', 'patch_d2'),
  patchNames: () => ['patch_d2.mpq'],
  newArchives: [{ id: 'diablo2', fileName: 'patch_d2.mpq', profile: CLASSIC_MPQ }],
  rules: () => import('./rules'),
  tableSchema: () => import('./tableSchema'),
  texts: () => import('./texts'),
};
