import type { Entry } from '../../../contracts/archive';
import { copyPiece } from '../../shared/writing/piecedFile';
import type { Range } from '../../../contracts/pieces';
import type { PlannedFile, SavePlan } from '../../../contracts/writer';
import { KiB } from '../../../base/bytes';
import { bufferedSource } from '../../../base/source';
import type { WriteJob } from '../../../contracts/pieces';
import { fail } from '../../../base/problems';
import type { MpqArchive } from '../archive';
import { baseKeyOf } from '../../shared/storm/nameHash';
import { Flag } from '../tables';
import { rebuiltBody } from './bodies';
import { claimedMeasure, mayLie, measure, type Measure } from './measure';
import type { OutputBlock } from './placement';
import { words } from './words';

/** Files that go on sharing one old block. */
interface Sharers {
  files: PlannedFile[];
  entry: Entry;
  /** Set where a new name gives the block a new key. */
  newBaseKey?: number;
}

/** In the order of their data. */
function sharersOf(archive: MpqArchive, files: readonly PlannedFile[]): Sharers[] {
  const shared = new Map<number, Sharers>();
  const rekeyed: Sharers[] = [];
  for (const file of files) {
    const entry = file.entry!;
    const { flags, size } = archive.directory.blockOf(entry);
    const newBaseKey =
      file.newName !== undefined && flags & Flag.encrypted && size > 0 ? baseKeyOf(file.rawName!) : undefined;
    if (newBaseKey !== undefined && newBaseKey !== baseKeyOf(entry.rawName!))
      rekeyed.push({ files: [file], entry, newBaseKey });
    else if (!shared.get(entry.block)?.files.push(file)) shared.set(entry.block, { files: [file], entry });
  }
  return [...shared.values(), ...rekeyed].sort((a, b) => a.entry.offset - b.entry.offset);
}

/** One entry per key that the block might be read with. A name gives a surer key than recovery does. */
function readersOf(archive: MpqArchive, { files }: Sharers): Entry[] {
  const byKey = new Map(files.map(({ entry }) => [archive.recipe(entry!).key, entry!]));
  return [...byKey.values()].sort(
    (a, b) => Number(a.rawName === undefined) - Number(b.rawName === undefined),
  );
}

const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

function outputBlock(
  archive: MpqArchive,
  sharers: Sharers,
  { extent, layout, fault }: Measure,
  mustMove: boolean,
): OutputBlock {
  const { files, entry, newBaseKey } = sharers;
  const record = archive.directory.blockOf(entry);
  const block: OutputBlock = {
    files,
    record,
    oldIndex: entry.block,
    isOutside: fault === 'entryOutside' || fault === 'blockRecordLost',
  };
  if (!layout && newBaseKey !== undefined) fail(words.renameUnreadable, { name: files[0].path });
  if (!extent) return block;

  const isWhole = !layout || extent.start === entry.offset;
  if (layout && mayLie(archive) && isWhole && !layout.oneUnit) record.storedSize = extent.end - extent.start;
  const keyFollowsOffset = Boolean(record.flags & Flag.encrypted && record.flags & Flag.adjustedKey);
  const canMove = layout !== undefined || !(keyFollowsOffset || mayLie(archive) || block.isOutside);
  if (newBaseKey === undefined && !(mustMove && canMove)) return { ...block, extent };

  const isRekeyed = layout?.key !== undefined && (newBaseKey !== undefined || keyFollowsOffset);
  if (!isRekeyed && isWhole) return { ...block, extent, verbatim: copyPiece(archive.ref, extent) };
  const oldKey = layout!.key;
  const oldBaseKey =
    oldKey !== undefined && keyFollowsOffset ? ((oldKey ^ record.size) - record.offset) >>> 0 : oldKey;
  return { ...block, body: rebuiltBody(archive, entry.offset, layout!), baseKey: newBaseKey ?? oldBaseKey };
}

/** Decides for each block that is kept whether it stays, moves or is encrypted anew. `rewritten` is where none may stay. */
export async function oldBlocks(
  plan: SavePlan<MpqArchive>,
  rewritten: readonly Range[],
  job: WriteJob,
): Promise<OutputBlock[]> {
  const { archive, options } = plan;
  const movesAll = Boolean(options.compact || options.onlyChanges);
  const all = sharersOf(
    archive,
    plan.files.filter((file) => !file.content),
  );
  const source = bufferedSource(archive.source, 256 * KiB);
  const isInTheWay = ({ extent }: Measure): boolean =>
    extent !== undefined && rewritten.some((range) => overlaps(range, extent));

  const blocks: OutputBlock[] = [];
  for (const [index, sharers] of all.entries()) {
    job.signal.throwIfAborted();
    let found = claimedMeasure(archive, sharers.entry);
    // Where blocks stay in place, only the last one's size decides what is kept.
    if (
      movesAll ||
      mayLie(archive) ||
      isInTheWay(found) ||
      sharers.newBaseKey !== undefined ||
      index === all.length - 1
    ) {
      for (const entry of readersOf(archive, sharers)) {
        found = await measure(archive, source, entry);
        if (found.layout) break;
      }
      if (index % 256 === 0) job.report({ done: index, total: all.length, unit: 'items', phase: 'packing' });
    }
    const block = outputBlock(archive, sharers, found, movesAll || isInTheWay(found));
    blocks.push({ ...block, isOverwritten: !block.verbatim && isInTheWay(found) });
  }
  return blocks;
}
