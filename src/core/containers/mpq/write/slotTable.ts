import { viewOf } from '../../../base/bytes';
import { RECORD_BYTES, SLOT_DELETED, SLOT_NEVER_USED, type SlotTable } from '../tables';

export interface PlannedSlot {
  hashA: number;
  hashB: number;
  /** The locale, the platform and the byte after them. */
  localeWord: number;
  block: number;
  /** The hash that picks its place. Unknown for an entry without a name. */
  home?: number;
  /** Where it lies in the old table, if its name is unchanged. */
  position?: number;
  /** The game gets another slot for this name. */
  shadowed?: boolean;
}

export interface SlotRules {
  /** The old table, where it is whole and its size a power of two. */
  old?: SlotTable;
  /** Make it as small as its entries allow, if their names are all known. */
  shrink: boolean;
  /** Of a new table. */
  minSlots?: number;
  maxSlots: number;
}

const MIN_SLOTS = 16;
const NEUTRAL_MASK = 0x00ffffff;

export function isRegular(slots: SlotTable, declared: number): boolean {
  return slots.length === declared && declared > 0 && (declared & (declared - 1)) === 0;
}

export function localeWordAt(slots: SlotTable, position: number): number {
  return viewOf(slots.bytes).getUint32(position * RECORD_BYTES + 8, true);
}

/** A quarter is left free, so that searches stay short. */
function roomySize(entries: number, maxSlots: number): number {
  return Math.min(maxSlots, Math.max(MIN_SLOTS, 2 ** Math.ceil(Math.log2((entries * 4) / 3))));
}

/** Hands out the first free slot from a position on, in constant time even in a full table. */
function slotFinder(size: number): (from: number) => number {
  const next = Int32Array.from({ length: size }, (_, position) => position);
  return (from) => {
    let position = from % size;
    while (next[position] !== position) position = next[position] = next[next[position]];
    next[position] = (position + 1) % size;
    return position;
  };
}

/** A search keeps the last neutral match, and otherwise the first match. */
function inSearchOrder<Slot extends PlannedSlot>(slots: readonly Slot[]): Slot[] {
  const comesLate = (slot: Slot): number =>
    Number(((slot.localeWord & NEUTRAL_MASK) === 0) !== Boolean(slot.shadowed));
  return slots.toSorted((a, b) => comesLate(a) - comesLate(b));
}

/** Where a nameless slot goes in a new table, such that duplicates are still met in their old order. */
function namelessHomes(old: SlotTable | undefined): (slot: PlannedSlot) => number {
  if (!old) return (slot) => slot.hashA;
  let wrapped = 0;
  while (wrapped < old.length && old.blockAt(wrapped) !== SLOT_NEVER_USED) wrapped++;
  return ({ position }) => (position! < wrapped ? position! + old.length : position!);
}

/** The plain table, and the slots in the order in which they lie in it. */
export function buildSlotTable<Slot extends PlannedSlot>(
  slots: readonly Slot[],
  { old, shrink, minSlots = 0, maxSlots }: SlotRules,
): { bytes: Uint8Array; ordered: Slot[] } {
  const nameless = slots.filter((slot) => slot.home === undefined);
  const roomy = roomySize(slots.length, maxSlots);
  const fits = old && slots.length <= old.length && old.length <= maxSlots;
  const kept = fits && !(shrink && nameless.length === 0 && roomy < old.length) ? old : undefined;
  const size = kept?.length ?? Math.max(roomy, minSlots);
  const bytes = new Uint8Array(size * RECORD_BYTES).fill(0xff);
  const view = viewOf(bytes);

  // A search ends at a slot that was never used. Where a nameless entry has moved, none may end early.
  for (let position = 0; position < size; position++) {
    const goesOn = kept ? kept.blockAt(position) !== SLOT_NEVER_USED : nameless.length > 0;
    if (goesOn) view.setUint32(position * RECORD_BYTES + 12, SLOT_DELETED, true);
  }

  const take = slotFinder(size);
  const placed = new Map<number, Slot>();
  const put = (slot: Slot, from: number): void => {
    const position = take(from);
    placed.set(position, slot);
    [slot.hashA, slot.hashB, slot.localeWord, slot.block].forEach((word, index) =>
      view.setUint32(position * RECORD_BYTES + index * 4, word, true),
    );
  };
  const settled = kept ? slots.filter((slot) => slot.position !== undefined) : nameless;
  const homeOf = kept ? (slot: PlannedSlot): number => slot.position! : namelessHomes(old);
  for (const slot of settled) put(slot, homeOf(slot));
  const arriving = slots.filter((slot) => (kept ? slot.position === undefined : slot.home !== undefined));
  for (const slot of inSearchOrder(arriving)) put(slot, slot.home!);
  return {
    bytes,
    ordered: Array.from(Uint32Array.from(placed.keys()).sort(), (position) => placed.get(position)!),
  };
}
