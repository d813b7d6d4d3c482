import type { Archive, Entry, Fact, RawName, Recorded } from '../../contracts/archive';
import { applyName } from '../shared/naming';
import type { SourceRef } from '../../contracts/sourceRef';
import { hasMagic, hex32, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import type { ByteSource } from '../../base/source';
import { decodeText, type CodePage } from '../../base/text';
import { LIMITS } from '../../base/limits';
import { fail, problem, toLocalProblem, type Problem } from '../../base/problems';
import { decrypt } from '../shared/storm/cipher';
import { nameHashes, tableFill } from '../mpq/facts';
import { EntryColumns } from '../shared/entryColumns';
import { HashIndex } from '../shared/storm/hashIndex';
import { baseKeyOf, BLOCK_TABLE_KEY, HASH_TABLE_KEY, HashRow } from '../shared/storm/nameHash';
import { checkTableSize } from '../mpq/readTables';
import { blockTable, Flag, RECORD_BYTES, SLOT_DELETED, SlotTable, type BlockTable } from '../mpq/tables';
import { BLOCK_PREFIX, openHashedContent, type HashedRecipe } from './content';
import { garbledNames, tableDamage } from '../mpq/tableDamage';
import { hashGdfName } from './nameHash';
import type { Container, Opening } from '../../contracts/container';
import type { Game } from '../../contracts/game';
import { isTooDeep } from '../../base/paths';
import { encodeAsFound } from '../shared/nameEncoding';
import { words } from '../shared/words';
import { words as baseWords } from '../../base/words';
import { words as gdfHashedWords } from './words';

/** Real archives have the first. The makers' notes give the second, and the game checks neither. */
export const HASHED_MAGICS = ['MPQ.', 'GDF.'];
export const HASHED_HEADER_BYTES = 44;
const ENCRYPTED_NAMES = ['(listfile)', '(patchstep)'];
const CODE_PAGES: CodePage[] = ['gbk', 'big5'];

export class HashedGdf implements Archive {
  readonly container: Container;
  readonly ref: SourceRef;
  readonly source: ByteSource;
  game: Game;
  readonly entries: Entry[];
  /** By entry id. */
  readonly slotOf: Uint32Array;
  readonly index: HashIndex;
  readonly stormHashing = { firstLeadByte: 0x81, mayKeepSlashes: false };
  readonly oddities: Problem[] = [];
  readonly faults: Problem[] = [];
  codePage: CodePage = 'gbk';
  nameEncoding?: CodePage;
  /** The lines of (listfile), in their order. */
  listedNames: string[] = [];
  /** The lines of (patchstep). */
  patchSteps: string[] = [];

  constructor(
    { container, ref, source, game }: Opening,
    readonly headerBytes: Uint8Array,
    readonly slots: SlotTable,
    readonly blocks: BlockTable,
  ) {
    [this.container, this.ref, this.source, this.game] = [container, ref, source, game];
    const columns = new EntryColumns(Math.min(LIMITS.entries, slots.countUsed()));
    ({ entries: this.entries, slotOf: this.slotOf } = columns);
    let junkSlots = 0;
    let found = 0;
    for (let position = 0; position < slots.length; position++) {
      const index = slots.blockAt(position);
      if (index >= SLOT_DELETED) continue;
      const block = index < blocks.length ? blocks.at(index) : undefined;
      if (!block || !(block.flags & Flag.exists)) {
        junkSlots++;
        continue;
      }
      if (++found > LIMITS.entries) continue;
      const entry = columns.add(position, slots.at(position), block.offset, block);
      if (block.size > 0 && block.offset + BLOCK_PREFIX.length + block.size > source.size)
        entry.problem = problem(baseWords.entryOutside);
    }
    if (found > LIMITS.entries) fail(words.tooManyEntries, { found, limit: LIMITS.entries });
    const shouldHaveEntries = junkSlots > 0 || (slots.length === 0 && blocks.length > 0);
    if (shouldHaveEntries && this.entries.length === 0) fail(words.badTable, { table: 'hash' });
    if (junkSlots > 0) this.oddities.push(problem(words.oddJunkSlots, { total: junkSlots }));
    const dataBytes = source.size - HASHED_HEADER_BYTES - (slots.length + blocks.length) * RECORD_BYTES;
    this.faults.push(...tableDamage({ slots, blocks, entries: this.entries, junkSlots, dataBytes }));
    const dead = blocks.length - this.entries.length;
    if (dead > 0) this.oddities.push(problem(gdfHashedWords.oddDeadBlocks, { total: dead }));
    this.index = new HashIndex(this.entries);
  }

  get magic(): string {
    return toByteString(this.headerBytes.subarray(0, 4));
  }

  find(rawName: RawName): Entry[] {
    const hashA = hashGdfName(rawName, HashRow.a);
    return this.index.has(hashA) ? this.index.find(hashA, hashGdfName(rawName, HashRow.b)) : [];
  }

  recipe({ offset, storedSize, size, rawName = '' }: Entry): HashedRecipe {
    const key = ENCRYPTED_NAMES.includes(rawName) ? baseKeyOf(rawName) : undefined;
    return { kind: 'gdf-hashed', offset, storedSize, size, key };
  }

  recorded(): Recorded {
    return {};
  }

  facts(): Fact[] {
    const facts: Fact[] = [
      { label: 'format', value: `GDF (${this.magic})` },
      { label: 'headerSize', value: HASHED_HEADER_BYTES },
      tableFill(this.entries.length, this.slots.length),
      { label: 'blocks', value: this.blocks.length },
      { label: 'codePage', value: this.codePage.toUpperCase() },
    ];
    const versions = this.patchSteps.filter((line) => line.startsWith(':')).map((line) => line.slice(1));
    if (versions.length > 0) facts.push({ label: 'patchSteps', value: versions.join(', ') });
    return facts;
  }

  entryFacts(entry: Entry): Fact[] {
    return [
      { label: 'flags', value: hex32(this.blocks.at(entry.block).flags) },
      { label: 'block', value: entry.block },
      nameHashes(entry),
      { label: 'slot', value: this.slotOf[entry.id] },
    ];
  }

  async loadSpecialFiles(): Promise<void> {
    this.patchSteps = await this.readLines('(patchstep)');
    const lines = await this.readLines('(listfile)');
    const short = lines.filter((name) => name.length <= LIMITS.nameBytes);
    this.listedNames = short.filter((name) => !isTooDeep(name));
    const [tooLong, tooDeep] = [lines.length - short.length, short.length - this.listedNames.length];
    if (tooLong > 0)
      this.oddities.push(problem(words.oddLongNames, { total: tooLong, limit: LIMITS.nameBytes }));
    if (tooDeep > 0)
      this.oddities.push(problem(words.deepNames, { total: tooDeep, limit: LIMITS.folderDepth }));

    const { codePage, rawNames } = await encodeAsFound(this, this.listedNames, CODE_PAGES);
    this.codePage = codePage;
    const missing = rawNames.filter(
      (raw, line) => applyName(this, raw, 'listfile', this.listedNames[line]).length === 0,
    );
    if (missing.length > 0) this.oddities.push(problem(words.oddListedMissing, { total: missing.length }));
    if (this.faults.length === 0) this.faults.push(...garbledNames(this, ['(listfile)', ...missing]));
  }

  private async readLines(name: string): Promise<string[]> {
    const [entry] = applyName(this, name, 'builtin');
    if (!entry) return [];
    try {
      const content = await openHashedContent(this.source, this.recipe(entry));
      return decodeText(await content.read(0, content.size), 'utf-16le').match(/[^\r\n]+/g) ?? [];
    } catch (error) {
      entry.problem = toLocalProblem(error);
      this.oddities.push(problem(words.oddSpecialFile, { name }));
      return [];
    }
  }
}

export async function openHashedGdf(opening: Opening): Promise<Archive | undefined> {
  const { source, head } = opening;
  if (!HASHED_MAGICS.some((magic) => hasMagic(head, magic))) return undefined;
  if (source.size < HASHED_HEADER_BYTES)
    fail(words.cutShort, { expected: HASHED_HEADER_BYTES, found: source.size });
  const cursor = new Cursor(head, 8);
  const declaredSize = cursor.u32();
  const [hashOffset, blockOffset, slotCount, blockCount] = [
    cursor.skip(4).u32(),
    cursor.u32(),
    cursor.u32(),
    cursor.u32(),
  ];

  const readTable = async (offset: number, count: number, key: number): Promise<Uint8Array> => {
    const size = count * RECORD_BYTES;
    if (size > 0 && offset + size > source.size) {
      if (declaredSize > source.size) fail(words.cutShort, { expected: declaredSize, found: source.size });
      fail(words.tablesOutside);
    }
    checkTableSize(size);
    return decrypt(await source.read(offset, size), key);
  };
  const slots = new SlotTable(await readTable(hashOffset, slotCount, HASH_TABLE_KEY));
  const blocks = blockTable(await readTable(blockOffset, blockCount, BLOCK_TABLE_KEY));
  const archive = new HashedGdf(opening, head.slice(0, HASHED_HEADER_BYTES), slots, blocks);
  if (declaredSize > source.size && archive.entries.some((entry) => entry.problem))
    archive.faults.push(problem(words.cutShort, { expected: declaredSize, found: source.size }));
  else if (declaredSize !== source.size)
    archive.oddities.push(problem(words.oddArchiveSize, { size: declaredSize }));
  await archive.loadSpecialFiles();
  return archive;
}
