import { concatBytes, fromByteString } from '../../../base/bytes';
import { loadDigests } from '../../../base/digests';
import { FieldWriter } from '../../../base/fieldWriter';
import { problem } from '../../../base/problems';
import type { Packer } from '../../../contracts/packing';
import type { ArchiveWriter, Expected, PlannedFile, SavePlan, Written } from '../../../contracts/writer';
import { Flag, INDEX_MASK, RECORD_BYTES, SlotTable, type Block } from '../../mpq/tables';
import { blockTableBytes } from '../../mpq/write/blockTable';
import {
  buildSlotTable,
  isRegular,
  localeWordAt,
  type PlannedSlot,
  type SlotRules,
} from '../../mpq/write/slotTable';
import { encrypt } from '../../shared/storm/cipher';
import { baseKeyOf, BLOCK_TABLE_KEY, HASH_TABLE_KEY, HashRow } from '../../shared/storm/nameHash';
import { words as containerWords } from '../../shared/words';
import { checkSize, MAX_U32, refuseMisplacedEntries, reviewSizes } from '../../shared/writing/limits';
import {
  hasNamesToWrite,
  LISTFILE,
  noteUnlistedFiles,
  withSpecialFile,
  writesListfile,
} from '../../shared/writing/listing';
import { bytesPiece, copyPiece, PiecedFile } from '../../shared/writing/piecedFile';
import { HASHED_HEADER_BYTES, HASHED_MAGICS, type HashedGdf } from '../archive';
import { BLOCK_PREFIX } from '../content';
import { hashGdfName } from '../nameHash';
import { hashedCodePage, listfileBytes } from './listfile';
import { PATCH_STEPS, patchStepsBytes } from './patchSteps';
import { words } from './words';

const NOISE_AT = 15;
const [FILLED, NEVER_FILLED] = [1, 2];

/** The hash table lies at `tablesAt`, and the block table follows it and ends the file. */
function hashedHeader(tablesAt: number, slots: number, blocks: number, old?: HashedGdf): Uint8Array {
  const blocksAt = tablesAt + slots * RECORD_BYTES;
  const writer = new FieldWriter(new Uint8Array(HASHED_HEADER_BYTES)).bytes(
    fromByteString(old?.magic ?? HASHED_MAGICS[0]),
  );
  writer.u32(HASHED_HEADER_BYTES).u32(blocksAt + blocks * RECORD_BYTES);
  writer
    .u16(blocks > 0 ? FILLED : NEVER_FILLED)
    .u8(1)
    .u8(old?.headerBytes[NOISE_AT] ?? 0);
  writer.u32(tablesAt).u32(blocksAt).u32(slots).u32(blocks);
  return writer
    .u64(blocksAt)
    .u16(tablesAt & 0xffff)
    .u16(blocksAt & 0xffff).buffer;
}

function emptyHashedGdf(): Uint8Array<ArrayBuffer> {
  const slots = 8;
  const table = encrypt(new Uint8Array(slots * RECORD_BYTES).fill(0xff), HASH_TABLE_KEY);
  return concatBytes([hashedHeader(HASHED_HEADER_BYTES, slots, 0), table]);
}

type Plan = SavePlan<HashedGdf>;

/** Locale 0, platform 0, then FF. */
const NEW_LOCALE_WORD = 0xff000000;
const PREFIX = bytesPiece(fromByteString(BLOCK_PREFIX));

function slotOf(archive: HashedGdf, { entry, rawName, newName }: PlannedFile, block: number): PlannedSlot {
  const position = entry && archive.slotOf[entry.id];
  const common = {
    block,
    shadowed: entry?.shadowed,
    localeWord: position === undefined ? NEW_LOCALE_WORD : localeWordAt(archive.slots, position),
    home: rawName === undefined ? undefined : hashGdfName(rawName, HashRow.home),
  };
  if (newName === undefined) return { ...common, position, hashA: entry!.hashA, hashB: entry!.hashB };
  return { ...common, hashA: hashGdfName(rawName!, HashRow.a), hashB: hashGdfName(rawName!, HashRow.b) };
}

/** Appends the blocks that a slot points to, and no others. */
async function writeBlocks(
  plan: Plan,
  output: PiecedFile,
  packer: Packer,
): Promise<{ blocks: Block[]; placed: (Expected & { block: number })[] }> {
  const blocks: Block[] = [];
  const begin = (size: number): number =>
    blocks.push({ offset: output.size, storedSize: size + PREFIX.size, size, flags: Flag.exists }) - 1;
  const specials = new Map([
    [LISTFILE, writesListfile(plan) ? await listfileBytes(plan) : undefined],
    [PATCH_STEPS, await patchStepsBytes(plan)],
  ]);
  const rewritten = new Map<PlannedFile, Uint8Array>();
  let { files } = plan;
  for (const [name, bytes] of specials) {
    if (!bytes) continue;
    files = withSpecialFile({ ...plan, files }, name, bytes);
    rewritten.set(files.pop()!, bytes);
  }

  const renumbered = new Map<number, number>();
  const kept = files.filter((file) => !file.content).sort((a, b) => a.entry!.offset - b.entry!.offset);
  const placed: (Expected & { block: number })[] = kept.map((file) => {
    const { block, offset, size } = file.entry!;
    const copied = size === 0 ? undefined : { start: offset, end: offset + PREFIX.size + size };
    if (!renumbered.has(block)) {
      renumbered.set(block, begin(size));
      output.add([copied ? copyPiece(plan.archive.ref, copied) : PREFIX]);
    }
    return { file, copied, block: renumbered.get(block)! };
  });

  const fresh = files.filter((file) => file.content);
  const packed = await packer.pack(
    fresh.map(({ path, content, size }) => ({ path, content: content!, size, packing: { codec: 'stored' } })),
  );
  fresh.forEach((file, index) => {
    placed.push({ file, digest: packed[index], block: begin(file.size) });
    output.add([PREFIX]).add(packed[index].pieces);
  });
  for (const [file, bytes] of rewritten) {
    const digest = { size: bytes.length, crc32: (await loadDigests()).crc32(bytes) };
    placed.push({ file, digest, block: begin(bytes.length) });
    output.add([PREFIX, bytesPiece(encrypt(bytes, baseKeyOf(file.rawName!)))]);
  }
  return { blocks, placed };
}

/** The patcher adds files only into slots that were never used, so the table is made anew where all names are known. */
function tableRules({ archive: { slots }, files, options }: Plan): SlotRules {
  const old = isRegular(slots, slots.length) && !options.onlyChanges ? slots : undefined;
  const rules = { shrink: Boolean(options.compact), maxSlots: INDEX_MASK + 1 };
  if (files.some((file) => file.rawName === undefined)) return { ...rules, old };
  return { ...rules, minSlots: options.compact ? undefined : old?.length };
}

/** A nameless entry can be kept findable in a larger table only by marking every free slot as used. */
function leavesNoFreshSlot(plan: Plan): boolean {
  const rules = tableRules(plan);
  if (plan.files.every((file) => file.rawName !== undefined)) return false;
  const files = writesListfile(plan) ? withSpecialFile(plan, LISTFILE, new Uint8Array()) : plan.files;
  const { bytes } = buildSlotTable(
    files.map((file) => slotOf(plan.archive, file, 0)),
    rules,
  );
  return new SlotTable(bytes).chainEnd(0) < 0;
}

async function writeHashed(plan: Plan, packer: Packer): Promise<Written> {
  const { archive } = plan;
  const header = new Uint8Array(HASHED_HEADER_BYTES);
  const output = new PiecedFile(archive.ref).add([bytesPiece(header)]);
  const { blocks, placed } = await writeBlocks(plan, output, packer);
  const { bytes, ordered } = buildSlotTable(
    placed.map((expected) => ({ ...slotOf(archive, expected.file, expected.block), expected })),
    tableRules(plan),
  );
  header.set(hashedHeader(output.size, bytes.length / RECORD_BYTES, blocks.length, archive));
  output.add(
    [encrypt(bytes, HASH_TABLE_KEY), encrypt(blockTableBytes(blocks), BLOCK_TABLE_KEY)].map(bytesPiece),
  );
  checkSize(plan, output.size, MAX_U32);
  return {
    pieces: output.pieces,
    expected: ordered.map(({ expected, hashA, hashB }) => ({ ...expected, hashes: [hashA, hashB] })),
  };
}

function reviewHashed(plan: Plan): void {
  const { files, options, review, vacated } = plan;
  const sizes = new Map(
    files.map((file) => [
      file.content ? file : file.entry!.block,
      file.size + PREFIX.size + 2 * RECORD_BYTES,
    ]),
  );
  reviewSizes(
    plan,
    [...sizes.values()].reduce((sum, size) => sum + size, HASHED_HEADER_BYTES),
    { archive: MAX_U32, file: MAX_U32 },
  );
  refuseMisplacedEntries(plan);
  noteUnlistedFiles(plan);
  if (review.refusals.length === 0 && leavesNoFreshSlot(plan))
    review.warnings.push(problem(words.patcherCannotAdd));
  if (options.onlyChanges && vacated.length > 0)
    review.warnings.push(problem(containerWords.patchCannotDelete, { total: vacated.length }));
  else if (vacated.some(({ name }) => name === LISTFILE))
    review.warnings.push(problem(words.gdfNeedsListfile));
}

export default {
  maxNameBytes: 256,
  codePageOf: hashedCodePage,
  optionsChange: hasNamesToWrite,
  review: reviewHashed,
  write: writeHashed,
  create: emptyHashedGdf,
} satisfies ArchiveWriter<HashedGdf>;
