import { problem, type Problem } from '../../base/problems';
import type { Archive, Entry, RawName } from '../../contracts/archive';
import { Flag, INDEX_MASK, SLOT_DELETED, type BlockTable, type SlotTable } from './tables';
import { words } from './words';

export interface TableUse {
  slots?: SlotTable;
  blocks: BlockTable;
  entries: readonly Entry[];
  /** Slots that lead to no block. */
  junkSlots: number;
  /** What the header leaves for the files' data. */
  dataBytes: number;
}

/** These tables have no checksum. Their cipher spreads a damaged bit to all later words, but only to higher bits. */
const LOW_BITS = 0xffff;

function hasGarbledFreeSlot(slots: SlotTable): boolean {
  for (let position = 0; position < slots.length; position++) {
    if (slots.blockAt(position) >= SLOT_DELETED) continue;
    const { hashA, hashB } = slots.at(position);
    if ((hashA & hashB & LOW_BITS) === LOW_BITS) return true;
  }
  return false;
}

/** Stray slots alone cost no file, nor does dead space. Both at once mean that a slot has lost its file. */
export function tableDamage({ slots, blocks, entries, junkSlots, dataBytes }: TableUse): Problem[] {
  const used = new Uint8Array(blocks.length);
  let [deadBytes, sharing] = [dataBytes, 0];
  for (const { block, storedSize, problem } of entries) {
    if (used[block]) sharing++;
    else if (!problem) deadBytes -= storedSize;
    used[block] = 1;
  }
  if (junkSlots + sharing === 0) return [];
  const isDamaged =
    used.some((isUsed, block) => !isUsed && blocks.at(block).flags & Flag.exists) ||
    (junkSlots > 0 && (deadBytes > 0 || (slots && hasGarbledFreeSlot(slots))));
  return isDamaged ? [problem(words.damagedEntries, { total: junkSlots || sharing })] : [];
}

/** Among more pairs of a name and an entry than this, 32 bits could agree by chance. */
export const MOST_COMPARED_HASHES = 4096;

/** Finds the names that the archive should have, and that a nameless entry has nearly the hashes of. */
export function garbledNames(archive: Archive, expected: readonly RawName[]): Problem[] {
  const missing = expected.filter((rawName) => archive.find(rawName).length === 0);
  const nameless = missing.length > 0 ? archive.entries.filter((entry) => entry.rawName === undefined) : [];
  if (nameless.length * missing.length >= MOST_COMPARED_HASHES) return [];
  const isNear = (a: number, b: number): boolean => a === 0 || b === 0 || ((a | b) & LOW_BITS) === 0;
  const total = missing
    .map((rawName) => archive.container.names.hash(rawName))
    .filter(([a, b]) => nameless.some(({ hashA, hashB }) => isNear(a ^ hashA, b ^ hashB))).length;
  return total > 0 ? [problem(words.garbledNames, { total })] : [];
}

/** Damage either fades within a few slots, or leaves no sound slot behind it. */
const MOST_GARBLED_SLOTS = 8;

/** A protector puts junk between the sound slots. */
export function hasPlantedSlots(slots: SlotTable, blocks: BlockTable): boolean {
  let wild = 0;
  for (let position = 0; position < slots.length; position++) {
    const low = slots.blockAt(position) & LOW_BITS;
    if (low >= (SLOT_DELETED & LOW_BITS)) continue;
    if (low >= Math.max(slots.length, blocks.length)) wild++;
    else if (wild > MOST_GARBLED_SLOTS && (slots.blockAt(position) & INDEX_MASK) < blocks.length) return true;
  }
  return false;
}
