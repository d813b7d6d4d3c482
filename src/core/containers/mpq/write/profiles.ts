import { extensionOf } from '../../../base/paths';
import type { Packing } from '../../../contracts/packing';
import type { PlannedFile, SavePlan } from '../../../contracts/writer';
import type { MpqArchive } from '../archive';
import { Flag, flagsOf } from '../tables';
import { mpqProfileOf } from '../profile';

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
  sectorSize = plan.archive.header.sectorSize,
): { flags: number; packing: Packing } {
  const { header, directory } = plan.archive;
  const profile = mpqProfileOf(plan.game);
  if (file.size === 0) return { flags: Flag.exists, packing: { codec: 'stored' } };

  // Every game of version 1 reads PKWARE, and every later one zlib.
  const usual = profile.codec ?? (header.version > 1 ? 'zlib' : 'pkware');
  const gameFlags = flagsOf(profile.flags);
  const codec = profile.stored.includes(extensionOf(file.path)) ? 'stored' : usual;
  const oneUnit = codec !== 'stored' && header.version > 1 && file.size <= (profile.oneUnitUpTo ?? 0);
  const checksums = codec !== 'stored' && !oneUnit && Boolean(gameFlags & Flag.sectorChecksums);
  const oldFlags = file.entry ? directory.blockOf(file.entry).flags : 0;
  const wanted = (oldFlags & Flag.encrypted ? oldFlags : 0) | (isDiabloSave(plan) ? 0 : gameFlags);
  const flags =
    Flag.exists |
    (codec === 'stored' ? 0 : codec === 'implode' ? Flag.imploded : Flag.compressed) |
    (oneUnit ? Flag.oneUnit : 0) |
    (checksums ? Flag.sectorChecksums : 0) |
    // The key comes from the name.
    (file.rawName === undefined ? 0 : wanted & ENCRYPTION);
  return {
    flags: flags >>> 0,
    packing: {
      codec,
      checksums,
      sectorSize: oneUnit ? file.size : sectorSize,
      isThorough: plan.options.shrink,
    },
  };
}
