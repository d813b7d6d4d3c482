import { CLASSIC_MPQ, type MpqProfile } from '../../containers/mpq/profile';
import type { Game } from '../../contracts/game';
import { inTiers, originalName } from '../shared/loadRanks';

const profile: MpqProfile = {
  ...CLASSIC_MPQ,
  codec: 'implode',
  flags: ['encrypted'],
  stored: [...CLASSIC_MPQ.stored, 'wav'],
};

/** The shareware game never opens patch_rt.mpq, and every archive of Hellfire hides it. */
function patchNames(archiveName: string): string[] {
  const name = originalName(archiveName);
  if (/^(spawn|patch_sh)/i.test(name)) return ['patch_sh.mpq'];
  return /^(hellfire|hf(monk|bar[db]|music|voice|opt))/i.test(name) ? ['hfopt2.mpq'] : ['patch_rt.mpq'];
}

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
  recipe: () => import('./recipe'),
  loadRank: inTiers(
    'diabdat|spawn',
    'patch_(?:rt|sh)',
    'hellfire',
    'hfmonk',
    'hfbard',
    'hfbarb',
    'hfmusic',
    'hfvoice',
    'hfopt[12]',
  ),
  patchNames,
  newArchives: [{ id: 'diablo', fileName: 'patch_rt.mpq', profile }],
  rules: () => import('./rules'),
  overview: () => import('./overview'),
};
