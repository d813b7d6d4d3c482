import type { Game, GameId } from '../../contracts/game';
import type { Wording } from '../../base/wording';
import { CLASSIC_MPQ, MODERN_MPQ, type MpqProfile } from '../../containers/mpq/profile';
import { loadRank, patchNames } from './archiveNames';
import { findUpdates } from './updates';

const EARLY: MpqProfile = { ...CLASSIC_MPQ, codec: 'zlib', stored: MODERN_MPQ.stored };

/** Its eras hold the same kinds of file, so only the archive's version tells them apart. */
function era(id: GameId, title: Wording, versions: number[], profile: MpqProfile): Game {
  return {
    id,
    title,
    series: ['World of Warcraft', '魔兽世界', '魔獸世界'],
    profiles: [profile],
    signs: {
      names: /^(\w{4}[\\/])?(DBFilesClient|Interface|World|Creature|Character|Item|Spells)[\\/]/i,
      versions,
    },
    encodings: { names: 'gbk', text: 'utf-8' },
    stockNames: () => import('./names'),
    fileGuide: () => import('./fileGuide'),
    recipe: () => import('./recipe'),
    loadRank,
    patchNames,
    newArchives: [{ id, fileName: 'patch-X.MPQ', profile }],
    pictureFormat: 'blp2-dxt',
    rules: () => import('./rules'),
    findUpdates,
  };
}

export const wowEras: Game[] = [
  era('wow1', ['World of Warcraft 1.12', '魔兽世界 1.12', '魔獸世界 1.12'], [1], {
    ...EARLY,
    maxSlots: 65536,
  }),
  era('wow2', ['World of Warcraft 2 and 3', '魔兽世界 2.x 和 3.x', '魔獸世界 2.x 和 3.x'], [2], {
    ...EARLY,
    version: 2,
    versions: [1, 2],
    flags: ['sectorChecksums'],
    honoursDeletions: true,
  }),
  era(
    'wow4',
    ['World of Warcraft 4 and 5', '魔兽世界 4.x 和 5.x', '魔獸世界 4.x 和 5.x'],
    [3, 4],
    MODERN_MPQ,
  ),
];
