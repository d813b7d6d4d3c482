import { KiB } from '../../base/bytes';
import type { RawName } from '../../contracts/archive';
import type { ContainerLabel, Profile } from '../../contracts/container';
import type { Game } from '../../contracts/game';

export const MPQ: ContainerLabel = { id: 'mpq', title: 'MPQ' };

/** How a game reads its maps: leniently, which protectors make use of. */
export interface MapRules {
  /** An archive that has one of these is such a map. */
  files: RawName[];
  /** So is one behind an HM3W block. */
  prefixed?: boolean;
  /** Named on opening, since the map is of no use without their keys. */
  alwaysNamed?: RawName[];
  /** What a map may be shrunk with. */
  largeSectorSize?: number;
  ignoredFlags: ('patch' | 'sectorChecksums' | 'deletion')[];
}

/** What a game expects of an MPQ and of the files that are written into it. */
export interface MpqProfile extends Profile {
  /** Of a new archive. */
  version: number;
  sectorSize: number;
  versions: number[];
  /** By default, the one that every game of the archive's version reads. */
  codec?: 'zlib' | 'pkware' | 'implode';
  flags?: ('encrypted' | 'adjustedKey' | 'sectorChecksums')[];
  /** Extensions that the game streams, and so wants uncompressed. */
  stored: string[];
  oneUnitUpTo?: number;
  maxSlots?: number;
  maxBytes?: number;
  honoursDeletions?: boolean;
  maps?: MapRules;
}

export const CLASSIC_MPQ: MpqProfile = {
  container: MPQ,
  version: 1,
  sectorSize: 4 * KiB,
  versions: [1],
  codec: 'pkware',
  stored: ['smk', 'bik', 'avi'],
};

export const MODERN_MPQ: MpqProfile = {
  container: MPQ,
  version: 4,
  sectorSize: 16 * KiB,
  versions: [1, 2, 4],
  codec: 'zlib',
  stored: [...CLASSIC_MPQ.stored, 'mp3'],
  oneUnitUpTo: 16 * KiB,
  honoursDeletions: true,
};

export function mpqProfileOf(game: Game): MpqProfile {
  return game.profiles.find(({ container }) => container === MPQ) as MpqProfile;
}
