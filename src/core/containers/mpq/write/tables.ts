import { bytesPiece, type PiecedFile } from '../../shared/writing/piecedFile';
import type { Expected, PlannedFile, SavePlan } from '../../../contracts/writer';
import { loadDigests } from '../../../base/digests';
import { toLocalProblem } from '../../../base/problems';
import type { MpqArchive } from '../archive';
import { encrypt } from '../../shared/storm/cipher';
import type { ExtendedTables } from '../extendedTables';
import type { MpqHeader, TableName } from '../header';
import { jenkinsHash, splitHash } from '../jenkins';
import {
  BLOCK_TABLE_KEY,
  CASE_FOLDING,
  GAME_FOLDING,
  HASH_TABLE_KEY,
  hashName,
  HashRow,
} from '../../shared/storm/nameHash';
import { TableReader } from '../readTables';
import { INDEX_MASK } from '../tables';
import { blockTableBytes, highBlockTableBytes } from './blockTable';
import { chunkDigests } from './bodies';
import { betBytes, hetBytes } from './extendedTables';
import type { OutputBlock } from './placement';
import { DIABLO_SAVE, isDiabloSave } from './profiles';
import { buildSlotTable, isRegular, localeWordAt, type PlannedSlot } from './slotTable';
import { mpqProfileOf } from '../profile';

/** As they are stored, in the order in which they are stored. */
export type StoredTables = Partial<Record<TableName, Uint8Array>>;

export function maxSlotsOf(plan: SavePlan<MpqArchive>): number {
  return isDiabloSave(plan) ? DIABLO_SAVE.records : (mpqProfileOf(plan.game).maxSlots ?? INDEX_MASK + 1);
}

function expectedOf(file: PlannedFile, block: OutputBlock, hashes: Expected['hashes']): Expected {
  return { file, hashes, digest: block.digest, copied: block.isOverwritten ? undefined : block.extent };
}

function slotOf(
  { directory }: MpqArchive,
  { entry, rawName, newName }: PlannedFile,
  block: number,
): PlannedSlot {
  const position = entry && directory.slotOf[entry.id];
  const common = {
    block,
    shadowed: entry?.shadowed,
    localeWord: position === undefined ? 0 : localeWordAt(directory.slots!, position),
  };
  if (newName !== undefined) {
    const [home, hashA, hashB] = [HashRow.home, HashRow.a, HashRow.b].map((row) => hashName(rawName!, row));
    return { ...common, home, hashA, hashB };
  }
  const { hashA, hashB } = entry!;
  if (rawName === undefined) return { ...common, hashA, hashB, position };
  const folding =
    !rawName.includes('/') || hashName(rawName, HashRow.a) === hashA ? GAME_FOLDING : CASE_FOLDING;
  return { ...common, hashA, hashB, position, home: hashName(rawName, HashRow.home, folding) };
}

function classicTables(
  plan: SavePlan<MpqArchive>,
  blocks: readonly OutputBlock[],
): { tables: StoredTables; expected: Expected[] } {
  const { archive, options } = plan;
  const old = archive.directory.slots!;
  const slots = blocks.flatMap((block, index) =>
    block.files.map((file) => ({ ...slotOf(archive, file, index), file })),
  );
  const { bytes, ordered } = buildSlotTable(slots, {
    old: isRegular(old, archive.header.slotCount) && !options.onlyChanges ? old : undefined,
    shrink: Boolean(options.compact) && !isDiabloSave(plan),
    maxSlots: maxSlotsOf(plan),
  });
  const records = blocks.map((block) => block.record);
  return {
    tables: {
      hash: encrypt(bytes, HASH_TABLE_KEY),
      block: encrypt(
        blockTableBytes(records, isDiabloSave(plan) ? DIABLO_SAVE.records : undefined),
        BLOCK_TABLE_KEY,
      ),
      'high-block': highBlockTableBytes(records),
    },
    expected: ordered.map(({ file, block, hashA, hashB }) => expectedOf(file, blocks[block], [hashA, hashB])),
  };
}

/** Damaged ones beside sound classic tables are left out. */
async function oldExtendedTables({
  directory,
  source,
  header,
}: MpqArchive): Promise<ExtendedTables | undefined> {
  return (
    directory.extended ??
    new TableReader(source, header).extended().catch((error: unknown) => void toLocalProblem(error))
  );
}

/** The same kinds of table as the archive had. */
export async function buildTables(
  plan: SavePlan<MpqArchive>,
  blocks: readonly OutputBlock[],
): Promise<{ tables: StoredTables; expected: Expected[] }> {
  const classic = plan.archive.directory.slots && classicTables(plan, blocks);
  const old = await oldExtendedTables(plan.archive);
  if (!old) return classic!;

  const hashes = blocks.map(({ files }) => {
    const { rawName, entry } = files.find((file) => file.rawName !== undefined) ?? files[0];
    return rawName === undefined ? old.hashes.get(entry!.block) : jenkinsHash(rawName, old.hashBits);
  });
  const records = blocks.map((block) => block.record);
  return {
    tables: {
      HET: hetBytes(hashes, old.hashBits),
      BET: betBytes(records, hashes, old.hashBits),
      ...classic?.tables,
    },
    expected:
      classic?.expected ??
      blocks.map((block, index) => expectedOf(block.files[0], block, splitHash(hashes[index]!))),
  };
}

export async function appendTables(
  output: PiecedFile,
  tables: StoredTables,
  headerAt: number,
  rawChunkSize: number,
): Promise<MpqHeader['tables']> {
  const { md5 } = await loadDigests();
  const places: MpqHeader['tables'] = {};
  for (const [name, bytes] of Object.entries(tables) as [TableName, Uint8Array | undefined][]) {
    if (!bytes) continue;
    const pieces = [bytesPiece(bytes)];
    places[name] = { offset: output.size - headerAt, storedSize: bytes.length, md5: md5(bytes) };
    output.add(pieces);
    if (name === 'HET' || name === 'BET') output.add([chunkDigests(pieces, rawChunkSize)]);
  }
  return places;
}
