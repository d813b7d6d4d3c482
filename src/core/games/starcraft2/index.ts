import type { Game } from '../../contracts/game';
import { MODERN_MPQ } from '../../containers/mpq/profile';
import { MOD_RANK } from '../shared/loadRanks';

/** Heroes of the Storm has the same engine. */
export const starcraft2: Game = {
  id: 'starcraft2',
  title: ['StarCraft II, Heroes of the Storm', '星际争霸 II、风暴英雄', '星海爭霸 II、暴雪英霸'],
  series: ['StarCraft II', '星际争霸 II', '星海爭霸 II'],
  profiles: [MODERN_MPQ],
  signs: {
    files: [
      'replay.details',
      'replay.details.backup',
      'MapScript.galaxy',
      'DocumentInfo',
      'ComponentList.SC2Components',
    ],
    names: /\.(SC2Data|SC2Assets|StormData)[\\/]/i,
    archiveNames: /\.(sc2\w+|s2ma|storm\w+)$/i,
  },
  encodings: { names: 'gbk', text: 'utf-8' },
  pictureFormat: 'dds',
  stockNames: () => import('./names'),
  fileGuide: () => import('./fileGuide'),
  recipe: () => import('./recipe'),
  loadRank: (fileName) => (/\.(sc2|storm)(?!map$)\w+$/i.test(fileName) ? MOD_RANK : undefined),
  patchNames: () => ['Changes.SC2Mod'],
  newArchives: [{ id: 'starcraft2', fileName: 'New.SC2Mod', profile: MODERN_MPQ }],
  rules: () => import('./rules'),
  overview: () => import('./overview'),
};
