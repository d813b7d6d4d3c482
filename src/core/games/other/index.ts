import type { Game } from '../../contracts/game';
import { CLASSIC_MPQ, type MpqProfile } from '../../containers/mpq/profile';

const profile: MpqProfile = { ...CLASSIC_MPQ, codec: undefined, versions: [1, 2, 3, 4] };

/** Stands in where an archive gives no sign of its game. Its stock names are those that all archives share. */
export const unknownGame: Game = {
  id: 'other',
  title: ['Unknown game', '未知游戏', '未知遊戲'],
  profiles: [profile],
  // Names that are not UTF-8 are mostly Chinese.
  encodings: { names: 'gbk' },
  stockNames: () => import('./names'),
  fileGuide: () => import('./fileGuide'),
  recipe: () => import('./recipe'),
  patchNames: () => ['patch-X.MPQ', 'patch-Y.MPQ'],
  rules: () => import('./rules'),
  texts: () => import('./texts'),
};
