import type { Entry, RawName } from '../../contracts/archive';
import { LIMITS } from '../../base/limits';
import { fail, problem } from '../../base/problems';
import type { Game } from '../../contracts/game';
import { mpqProfileOf } from './profile';
import type { ExtendedTables } from './extendedTables';
import { EntryColumns, type EntryRow } from '../shared/entryColumns';
import { HashIndex } from '../shared/storm/hashIndex';
import { filePosition, tablesEnd, type MpqHeader } from './header';
import { jenkinsHash, splitHash } from './jenkins';
import {
  CASE_FOLDING,
  GAME_FOLDING,
  hashName,
  hashPair,
  HashRow,
  type Folding,
} from '../shared/storm/nameHash';
import {
  Flag,
  flagsOf,
  INDEX_MASK,
  PACKED_FLAGS,
  SLOT_DELETED,
  type Block,
  type BlockTable,
  type Slot,
  type SlotTable,
} from './tables';
import { words as containerWords } from '../shared/words';
import { words as baseWords } from '../../base/words';
import { words } from './words';

const LOST_BLOCK: Block = { offset: 0, storedSize: 0, size: 0, flags: Flag.exists };

export type Tables =
  | { slots: SlotTable; blocks: BlockTable; extended?: undefined }
  | { slots?: undefined; blocks: BlockTable; extended: ExtendedTables };

/** The entries that an archive's tables describe, and which of them a name leads to. */
export class Directory {
  /** Absent where the archive has HET and BET alone. */
  readonly slots?: SlotTable;
  /** Present only where the archive has HET and BET alone. */
  readonly extended?: ExtendedTables;
  readonly blocks: BlockTable;
  readonly entries: EntryRow[];
  /** By entry id. */
  readonly slotOf: Uint32Array;
  readonly index: HashIndex;
  /** Set where the archive is read by a game's rules for maps. */
  readonly mapGame?: Game;
  private ignoredFlags = 0;
  /** The file ends before the size in its header, and the tables bear that size out. */
  readonly cutShort: boolean;
  junkSlots = 0;
  sharedSlots = 0;
  private readonly rankings = new Map<Entry[], Entry[]>();

  constructor(
    private readonly header: MpqHeader,
    private readonly fileSize: number,
    tables: Tables,
    { games, hasMapPrefix }: { games: readonly Game[]; hasMapPrefix: boolean },
  ) {
    ({ slots: this.slots, extended: this.extended, blocks: this.blocks } = tables);
    const endsEarly = header.position + header.archiveSize > fileSize && header.oddities.length === 0;
    // A protector's junk size agrees with neither the tables nor the data; a true one does.
    const cutInTables = endsEarly && tablesEnd(header) === header.archiveSize;
    const columns = new EntryColumns(
      Math.min(LIMITS.entries, tables.slots?.countUsed() ?? tables.extended!.hashes.size),
    );
    ({ entries: this.entries, slotOf: this.slotOf } = columns);
    let found = 0;
    const used = new Uint8Array(this.blocks.length);
    const add = (slot: Omit<Slot, 'platform'>, position: number): void => {
      // Where the file is cut inside the block table, the lost entries are still listed.
      const lost = cutInTables && slot.block >= this.blocks.length && slot.block < header.blockCount;
      const block =
        slot.block < this.blocks.length ? this.blocks.at(slot.block) : lost ? LOST_BLOCK : undefined;
      if (!block || !(block.flags & Flag.exists)) return void this.junkSlots++;
      if (used[slot.block]) this.sharedSlots++;
      used[slot.block] = 1;
      if (++found > LIMITS.entries) return;
      this.describe(columns.add(position, slot, filePosition(header, block.offset, fileSize), block), block);
    };

    if (tables.slots) {
      for (let position = 0; position < tables.slots.length; position++) {
        if (tables.slots.blockAt(position) >= SLOT_DELETED) continue;
        const slot = tables.slots.at(position);
        slot.block &= INDEX_MASK;
        add(slot, position);
      }
    } else {
      for (const [block, hash] of [...tables.extended.hashes].sort(([a], [b]) => a - b)) {
        const [hashA, hashB] = splitHash(hash);
        add({ hashA, hashB, locale: 0, block }, block);
      }
    }
    if (found > LIMITS.entries) fail(containerWords.tooManyEntries, { found, limit: LIMITS.entries });
    this.index = new HashIndex(this.entries);
    if (header.version === 1) this.mapGame = this.findMapGame(games, hasMapPrefix);
    if (this.mapGame) this.ignoredFlags = flagsOf(mpqProfileOf(this.mapGame).maps!.ignoredFlags);
    this.cutShort = cutInTables || (endsEarly && this.isCutInData());
    if (this.cutShort) {
      for (const entry of this.entries)
        if (this.runsPastEnd(entry)) entry.problem ??= problem(baseWords.entryOutside);
    }
    if (this.mapGame) {
      for (const entry of this.entries) {
        setRole(entry, this.honouredFlags(this.blockOf(entry).flags));
        entry.decoy = !this.cutShort && entry.problem !== undefined && entry.offset >= fileSize;
        if (entry.decoy) this.junkSlots++;
      }
    }
  }

  blockOf(entry: Entry): Block {
    return entry.block < this.blocks.length ? this.blocks.at(entry.block) : LOST_BLOCK;
  }

  /** Protectors set flags that the game never looks at. */
  honouredFlags(flags: number): number {
    return (flags & ~this.ignoredFlags) >>> 0;
  }

  find(rawName: RawName): Entry[] {
    if (this.extended) return this.index.find(...splitHash(jenkinsHash(rawName, this.extended.hashBits)));
    const found = this.findFolded(rawName, GAME_FOLDING);
    return found.length === 0 && rawName.includes('/') ? this.findFolded(rawName, CASE_FOLDING) : found;
  }

  /** A prefix outweighs files, since a protector can add another game's file as a decoy. */
  private findMapGame(games: readonly Game[], hasMapPrefix: boolean): Game | undefined {
    const evidence = (game: Game): number => {
      const { files = [], prefixed } = mpqProfileOf(game).maps ?? {};
      return prefixed && hasMapPrefix ? Infinity : files.filter((name) => this.find(name).length > 0).length;
    };
    return games.filter(evidence).sort((a, b) => evidence(b) - evidence(a))[0];
  }

  private runsPastEnd({ offset, storedSize, size }: Entry): boolean {
    return size > 0 && offset + storedSize > this.fileSize;
  }

  /** A map's decoys run past the end anyway, so there all data must be lost, or end where the archive should. */
  private isCutInData(): boolean {
    const end = this.header.position + this.header.archiveSize;
    if (
      this.blocks.length < this.header.blockCount &&
      this.entries.every((entry) => entry.offset >= this.fileSize)
    )
      return true;
    return this.entries.some(
      (entry) => this.runsPastEnd(entry) && (!this.mapGame || entry.offset + entry.storedSize === end),
    );
  }

  private findFolded(rawName: RawName, folding: Folding): Entry[] {
    const hashes = hashPair(rawName, folding);
    const found = this.index.find(hashes[0], hashes[1]);
    if (found.length < 2) return found;
    const ranked = this.rankings.get(found) ?? this.rank(found, hashName(rawName, HashRow.home, folding));
    this.rankings.set(found, ranked);
    return ranked;
  }

  /** A search goes from the home slot to the first never-used one, and keeps the last neutral match. */
  private rank(matches: Entry[], homeHash: number): Entry[] {
    const slots = this.slots!;
    const size = this.header.slotCount;
    const home = homeHash & (size - 1);
    const distance = (entry: Entry): number => (this.slotOf[entry.id] - home + size) % size;
    const chainEnd = slots.chainEnd(home);
    const reach = chainEnd < 0 ? size : (chainEnd - home + size) % size;
    const neutral = (entry: Entry): boolean =>
      entry.locale === 0 && slots.at(this.slotOf[entry.id]).platform === 0;
    const merit = (entry: Entry): number =>
      (distance(entry) < reach ? 4 * size : 0) +
      (neutral(entry) ? 2 * size + distance(entry) : size - distance(entry));
    return matches.toSorted((a, b) => merit(b) - merit(a));
  }

  private describe(entry: EntryRow, block: Block): void {
    entry.codec =
      block.flags & Flag.compressed ? 'compressed' : block.flags & Flag.imploded ? 'PKWARE' : 'stored';
    setRole(entry, block.flags);
    if (block === LOST_BLOCK) entry.problem = problem(words.blockRecordLost);
    else if (!this.fits(entry.offset, block)) entry.problem = problem(baseWords.entryOutside);
  }

  /** The stored size is no guide, since the games never check it. */
  private fits(offset: number, { size, flags }: Block): boolean {
    if (size === 0) return true;
    if (flags & (Flag.patch | Flag.oneUnit)) return offset < this.fileSize;
    const needed = flags & PACKED_FLAGS ? Math.ceil(size / this.header.sectorSize) * 4 : size;
    return offset + needed <= this.fileSize;
  }
}

/** A marker of deletion has a byte at most. With more it is a file, which the flag hides only in a chain of patches. */
function setRole(entry: EntryRow, flags: number): void {
  entry.role = flags & Flag.deletion && entry.size <= 1 ? 'deletion' : flags & Flag.patch ? 'patch' : 'file';
  entry.needsSurvey = entry.role === 'patch';
}
