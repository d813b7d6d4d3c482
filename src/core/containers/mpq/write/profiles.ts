import type { Game } from '../../../contracts/game';
import { extensionOf } from '../../../base/paths';
import { MAX_I32 } from '../../writing/limits';
import type { Packing } from '../../../operations/save/packing';
import type { PlannedFile, SavePlan } from '../../../contracts/writer';
import { KiB } from '../../../base/bytes';
import type { MpqArchive } from '../archive';
import { Flag } from '../tables';

/** What a game expects of an archive and of the files that are written into it. */
export interface Profile {
  /** Of a new archive. */
  version: number;
  sectorSize: number;
  versions: number[];
  codec: Packing['codec'];
  /** Encryption and sector checksum flags. */
  flags: number;
  /** Extensions that the game streams, and so wants uncompressed. */
  stored: string[];
  oneUnitUpTo?: number;
  maxSlots?: number;
  maxBytes?: number;
  honoursDeletions?: boolean;
}

const VIDEO = ['smk', 'bik', 'avi'];
const CLASSIC: Profile = {
  version: 1,
  sectorSize: 4 * KiB,
  versions: [1],
  codec: 'pkware',
  flags: 0,
  stored: VIDEO,
};
const WOW: Profile = { ...CLASSIC, codec: 'zlib', stored: [...VIDEO, 'mp3'] };
const MODERN: Profile = {
  ...WOW,
  version: 4,
  sectorSize: 16 * KiB,
  versions: [1, 2, 4],
  oneUnitUpTo: 16 * KiB,
  honoursDeletions: true,
};
const UNKNOWN: Profile = { ...CLASSIC, versions: [1, 2, 3, 4] };

export const PROFILES: Record<Game, Profile> = {
  diablo: { ...CLASSIC, codec: 'implode', flags: Flag.encrypted, stored: [...VIDEO, 'wav'] },
  diablo2: CLASSIC,
  starcraft: { ...CLASSIC, flags: Flag.encrypted | Flag.adjustedKey },
  warcraft3: { ...CLASSIC, codec: 'zlib', maxBytes: MAX_I32 },
  wow1: { ...WOW, maxSlots: 65536 },
  wow2: { ...WOW, version: 2, versions: [1, 2], flags: Flag.sectorChecksums, honoursDeletions: true },
  wow4: MODERN,
  starcraft2: MODERN,
  gulong: UNKNOWN,
  other: UNKNOWN,
};

export const DIABLO_SAVE = { blockTableAt: 104, hashTableAt: 32872, records: 2048, dataAt: 65640 };

/** Diablo looks for a save's tables at fixed places. */
export function isDiabloSave({ archive, options }: SavePlan<MpqArchive>): boolean {
  const { tables, slotCount, version } = archive.header;
  const atFixedPlaces =
    tables.block?.offset === DIABLO_SAVE.blockTableAt && tables.hash?.offset === DIABLO_SAVE.hashTableAt;
  return atFixedPlaces && version === 1 && slotCount === DIABLO_SAVE.records && !options.onlyChanges;
}

const ENCRYPTION = Flag.encrypted | Flag.adjustedKey;

/** The block flags and the compression of a file with new content. */
export function storageOf(
  plan: SavePlan<MpqArchive>,
  file: PlannedFile,
): { flags: number; packing: Packing } {
  const { header, directory } = plan.archive;
  const profile = PROFILES[plan.game];
  if (file.size === 0) return { flags: Flag.exists, packing: { codec: 'stored' } };

  // Every game of version 1 reads PKWARE, and every later one zlib.
  const usual = profile === UNKNOWN && header.version > 1 ? 'zlib' : profile.codec;
  const codec = profile.stored.includes(extensionOf(file.path)) ? 'stored' : usual;
  const oneUnit = codec !== 'stored' && header.version > 1 && file.size <= (profile.oneUnitUpTo ?? 0);
  const checksums = codec !== 'stored' && !oneUnit && Boolean(profile.flags & Flag.sectorChecksums);
  const oldFlags = file.entry ? directory.blockOf(file.entry).flags : 0;
  const wanted = (oldFlags & Flag.encrypted ? oldFlags : 0) | (isDiabloSave(plan) ? 0 : profile.flags);
  const flags =
    Flag.exists |
    (codec === 'stored' ? 0 : codec === 'implode' ? Flag.imploded : Flag.compressed) |
    (oneUnit ? Flag.oneUnit : 0) |
    (checksums ? Flag.sectorChecksums : 0) |
    // The key comes from the name.
    (file.rawName === undefined ? 0 : wanted & ENCRYPTION);
  return {
    flags: flags >>> 0,
    packing: { codec, checksums, sectorSize: oneUnit ? file.size : header.sectorSize },
  };
}
