import { fromByteString, fromHex, GiB } from '../../../base/bytes';
import { loadDigests } from '../../../base/digests';
import { fail } from '../../../base/problems';
import type { Packer } from '../../../contracts/packing';
import type { Range, WriteJob } from '../../../contracts/pieces';
import type { SaveOptions } from '../../../contracts/saveTypes';
import type { ArchiveWriter, SavePlan, Written } from '../../../contracts/writer';
import { isSpecialName } from '../../shared/naming';
import { checkSize, MAX_U32 } from '../../shared/writing/limits';
import {
  bringsName,
  hasNamesToWrite,
  listedFiles,
  LISTFILE,
  specialFile,
  withSpecialFile,
  writesListfile,
} from '../../shared/writing/listing';
import { copyPiece } from '../../shared/writing/piecedFile';
import type { MpqArchive } from '../archive';
import { HEADER_DIGEST_AT, HEADER_MAGIC, HEADER_SIZES, tablesEnd } from '../header';
import { mpqProfileOf } from '../profile';
import { RECORD_BYTES } from '../tables';
import { attributesBytes } from './attributes';
import { emptyMpq, headerBytes, MAP_PREFIX_BYTES, mapPrefix, retitled } from './header';
import { mayLie } from './measure';
import { deletionMarkers, newBlocks } from './newBlocks';
import { oldBlocks } from './oldBlocks';
import { placeBlocks, type Ground, type OutputBlock } from './placement';
import { DIABLO_SAVE, isDiabloSave } from './profiles';
import { maxBytesOf, reviewMpq } from './review';
import { appendTables, buildTables, maxSlotsOf } from './tables';
import { words } from './words';

type Plan = SavePlan<MpqArchive>;

const ATTRIBUTES = '(attributes)';
const STRONG_SIGNATURE_BYTES = 260;

function newTitle({ surroundings }: MpqArchive, { mapTitle }: SaveOptions): string | undefined {
  return surroundings.mapTitle === undefined || surroundings.mapTitle === mapTitle ? undefined : mapTitle;
}

/** Without the signature, which any edit voids, and the decoy slots; with a (listfile) that is up to date. */
function withBookkeeping(plan: Plan): Plan {
  const signatures = plan.archive.find('(signature)');
  const files = plan.files.filter(
    ({ entry, rawName }) => !entry || !(signatures.includes(entry) || (entry.decoy && rawName === undefined)),
  );
  const kept = { ...plan, files };
  const namesChange = plan.vacated.length > 0 || files.some(bringsName);
  if (!writesListfile(kept) || !(namesChange || plan.options.writeNames || plan.options.onlyChanges))
    return kept;
  const names = new Set(listedFiles(kept).map((file) => `${file.rawName}\r\n`));
  return { ...kept, files: withSpecialFile(kept, LISTFILE, fromByteString([...names].join(''))) };
}

/** `front` is room for the header, and for a Diablo save's tables. It is filled in last. */
async function groundOf(plan: Plan): Promise<Ground & { front: Uint8Array }> {
  const { archive, options } = plan;
  const front = new Uint8Array(
    isDiabloSave(plan) ? DIABLO_SAVE.dataAt : HEADER_SIZES[archive.header.version],
  );
  const title = newTitle(archive, options);
  // A patch has nothing before its header, unless the title there is one of the changes.
  const isPrefixed = options.newHeader || (options.onlyChanges && title !== undefined);
  const headerAt = isPrefixed ? MAP_PREFIX_BYTES : options.onlyChanges ? 0 : archive.header.position;
  const overwrites: Ground['overwrites'] = [{ start: headerAt, bytes: front }];
  if (options.newHeader) overwrites.push({ start: 0, bytes: mapPrefix(options.newHeader) });
  if (!options.onlyChanges) {
    // A decoy is passed over because its tables lie outside the file, which may not hold once that has grown.
    for (const start of archive.surroundings.decoys)
      overwrites.push({ start, bytes: new Uint8Array(HEADER_MAGIC.length) });
  }
  if (title !== undefined)
    overwrites.push({
      start: 0,
      bytes: retitled(await archive.source.read(0, MAP_PREFIX_BYTES), title).subarray(0, headerAt),
    });
  return {
    front,
    headerAt,
    overwrites,
    reservedEnd: headerAt + front.length,
    fillsGaps: Boolean(options.compact),
  };
}

/** The blocks in the order of the table, which ends with the special files, and in the order of the data. */
async function blocksOf(
  plan: Plan,
  ground: Ground,
  packer: Packer,
  job: WriteJob,
): Promise<{ byIndex: OutputBlock[]; byPlace: OutputBlock[]; sectorSize: number }> {
  const { archive, options } = plan;
  const attributes = archive.attributes && specialFile(plan, ATTRIBUTES);
  const files = plan.files.filter((file) => file !== attributes);
  const rewritten = ground.overwrites.map(({ start, bytes }) => ({ start, end: start + bytes.length }));
  const kept = await oldBlocks({ ...plan, files }, rewritten, job);
  const [newFiles, usual] = [files.filter((file) => file.content), archive.header.sectorSize];
  const {
    old,
    fresh: written,
    sectorSize,
  } = options.shrink
    ? await (await import('./shrinking')).shrunkBlocks(plan, kept, newFiles, packer)
    : { old: kept, fresh: await newBlocks(plan, newFiles, packer, usual), sectorSize: usual };
  const marksDeletions = options.onlyChanges && mpqProfileOf(plan.game).honoursDeletions;
  const markers = marksDeletions
    ? deletionMarkers({ ...plan, vacated: plan.vacated.filter(({ name }) => !isSpecialName(name)) })
    : [];
  const fresh = markers.concat(written);
  const byIndex = old.toSorted((a, b) => a.oldIndex! - b.oldIndex!).concat(fresh);
  const last = attributes
    ? withSpecialFile(plan, ATTRIBUTES, attributesBytes(archive.attributes!, byIndex)).slice(-1)
    : [];
  const closing = await newBlocks(plan, last, packer, sectorSize);
  return { byIndex: byIndex.concat(closing), byPlace: old.concat(fresh, closing), sectorSize };
}

/** What follows the archive in its file, such as the rest of an installer. */
function suffixOf({ archive, options }: Plan): Range {
  const { header, source, surroundings, entries } = archive;
  const end = header.position + Math.max(header.archiveSize, tablesEnd(header));
  const start = end + (surroundings.strongSignature ? STRONG_SIGNATURE_BYTES : 0);
  const isForeign = !options.onlyChanges && !mayLie(archive) && entries.every((entry) => entry.offset <= end);
  return { start, end: isForeign ? Math.max(start, source.size) : start };
}

async function writeMpq(edits: Plan, packer: Packer, job: WriteJob): Promise<Written> {
  const plan = withBookkeeping(edits);
  const { header } = plan.archive;
  if (plan.files.length > maxSlotsOf(plan))
    fail(words.tooManyForGame, { found: plan.files.length, limit: maxSlotsOf(plan) });
  const ground = await groundOf(plan);
  const { front, headerAt } = ground;
  const { byIndex, byPlace, sectorSize } = await blocksOf(plan, ground, packer, job);
  const output = placeBlocks(plan.archive, byPlace, ground);
  checkSize(plan, output.size, maxBytesOf(plan));

  // An entry whose data is missing must not come to read the bytes that were added.
  const beyond = Math.min(output.size + GiB, header.version === 1 ? MAX_U32 : Infinity) - headerAt;
  for (const block of byIndex.filter(({ isOutside, body }) => isOutside && !body)) {
    // Where its record was lost, a size of 0 would make it a sound, empty file.
    const lost = block.record.size === 0 && { size: 1, storedSize: 1 };
    block.record = { ...block.record, ...lost, offset: beyond };
    block.extent = undefined;
  }

  const { tables, expected } = await buildTables(plan, byIndex);
  let places = header.tables;
  if (isDiabloSave(plan)) {
    front.set(tables.block!, DIABLO_SAVE.blockTableAt);
    front.set(tables.hash!, DIABLO_SAVE.hashTableAt);
  } else places = await appendTables(output, tables, headerAt, header.rawChunkSize);
  // StormLib expects a block count even where only BET lists the blocks.
  const blockCount = tables.block ? tables.block.length / RECORD_BYTES : byIndex.length;
  const slotCount = (tables.hash?.length ?? 0) / RECORD_BYTES;
  front.set(
    headerBytes({
      ...header,
      sectorSize,
      tables: places,
      slotCount,
      blockCount,
      archiveSize: output.size - headerAt,
    }),
  );
  if (header.version === 4)
    front.set(fromHex((await loadDigests()).md5(front.subarray(0, HEADER_DIGEST_AT))), HEADER_DIGEST_AT);
  output.add([copyPiece(plan.archive.ref, suffixOf(plan))]);
  checkSize(plan, output.size, maxBytesOf(plan));
  return { pieces: output.pieces, expected };
}

export default {
  // The games keep a name in a buffer of Windows's MAX_PATH.
  maxNameBytes: 259,
  optionsChange: (archive, options) =>
    hasNamesToWrite(archive, options) || newTitle(archive, options) !== undefined,
  review: reviewMpq,
  write: writeMpq,
  create: emptyMpq,
} satisfies ArchiveWriter<MpqArchive>;
