import type { Game } from '../../contracts/game';
import { CLASSIC_MPQ, type MpqProfile } from '../../containers/mpq/profile';
import { inTiers } from '../shared/loadRanks';

const profile: MpqProfile = {
  ...CLASSIC_MPQ,
  codec: 'implode',
  flags: ['encrypted'],
  stored: [...CLASSIC_MPQ.stored, 'wav'],
};

export const diablo: Game = {
  id: 'diablo',
  title: ['Diablo, Hellfire', '暗黑破坏神、地狱火', '暗黑破壞神、地獄火'],
  series: ['Diablo', '暗黑破坏神', '暗黑破壞神'],
  profiles: [profile],
  signs: {
    files: ['hero', 'heroitems', 'ui_art\\title.pcx', 'ui_art\\diablo.pal', 'levels\\towndata\\town.cel'],
    names: /^(ui_art|plrgfx|ctrlpan|gendata|towners|nlevels)[\\/]/i,
  },
  encodings: { names: 'gbk', text: 'windows-1252' },
  pictureFormat: 'pcx',
  stockNames: () => import('./names'),
  fileGuide: () => import('./fileGuide'),
  loadRank: inTiers('diabdat|spawn', 'patch_rt', 'hellfire', 'hf\\w+'),
  patchNames: ['patch_rt.mpq'],
  newArchives: [{ id: 'diablo', fileName: 'patch_rt.mpq', profile }],
  rules: () => import('./rules'),
  overview: () => import('./overview'),
};
