import { HASHED_GDF } from '../../containers/gdf-hashed/profile';
import { INDEXED_GDF, type IndexedProfile } from '../../containers/gdf-indexed/profile';
import type { Game, NewArchiveFormat } from '../../contracts/game';
import { inTiers } from '../shared/loadRanks';

const HASHED = { container: HASHED_GDF };

function indexed(magic: string): NewArchiveFormat {
  const profile: IndexedProfile = { container: INDEXED_GDF, magic };
  const title = [`indexed, ${magic}`, `索引式，${magic}`, `索引式，${magic}`] as const;
  return { id: magic.toLowerCase(), title, fileName: 'Data.gdf', profile };
}

export const gulong: Game = {
  id: 'gulong',
  title: ['梦幻古龙 (Menghuan Gulong)', '梦幻古龙', '夢幻古龍'],
  profiles: [HASHED, { container: INDEXED_GDF }],
  encodings: { names: 'gbk', text: 'utf-8', textTypes: ['csv', 'xml', 'lua'] },
  pictureFormat: 'tga',
  stockNames: () => import('./names'),
  fileGuide: () => import('./fileGuide'),
  recipe: () => import('./recipe'),
  loadRank: inTiers('data', 'dataex\\d*'),
  patchNames: () => ['DataEx.gdf'],
  newArchives: [
    {
      id: 'gdf-hashed',
      title: [
        'hashed, as the game packs it (GBK)',
        '哈希式，与游戏原版相同（GBK）',
        '雜湊式，與遊戲原版相同（GBK）',
      ],
      fileName: 'DataEx.gdf',
      profile: HASHED,
      codePage: 'gbk',
    },
    {
      id: 'gdf-hashed-big5',
      title: [
        'hashed, as the game packs it (Big5)',
        '哈希式，与游戏原版相同（Big5）',
        '雜湊式，與遊戲原版相同（Big5）',
      ],
      fileName: 'DataEx.gdf',
      profile: HASHED,
      codePage: 'big5',
    },
    ...['GDF0', 'GDF1', 'GDF2'].map(indexed),
  ],
  rules: () => import('./rules'),
  tableSchema: () => import('./tableSchema'),
  texts: () => import('./texts'),
};
