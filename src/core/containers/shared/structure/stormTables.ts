import { hex32 } from '../../../base/bytes';
import { localeTag } from '../../../base/locales';
import type { Wording } from '../../../base/wording';
import type { Archive, Entry, RawName } from '../../../contracts/archive';
import type { Lookup, Oddity, Probe, RecordRow, RecordTable } from '../../../contracts/structure';
import { phrase, type CardText } from '../../../contracts/views/card';
import { Flag, SLOT_DELETED, SLOT_NEVER_USED, SlotTable, type BlockTable } from '../../mpq/tables';
import { HashRow } from '../storm/nameHash';
import { hexNumber, type FieldLayout } from './fields';
import { fieldLabels, flagLabels, partLabels } from './labels';

/** Where the tables' places and sizes stand in the headers of MPQ and hashed GDF, which share these tables. */
export const TABLE_FIELDS: FieldLayout[] = [
  [4, fieldLabels.offsetOf, { table: partLabels.hash }],
  [4, fieldLabels.offsetOf, { table: partLabels.block }],
  [4, fieldLabels.countOf, { table: partLabels.hash }],
  [4, fieldLabels.countOf, { table: partLabels.block }],
];

/** Of the entries that share a block, a named one stands for it. */
export function usersOfBlocks({ entries }: Archive): Map<number, { entry: Entry; isShared: boolean }> {
  const users = new Map<number, { entry: Entry; isShared: boolean }>();
  for (const entry of entries) {
    const other = users.get(entry.block)?.entry;
    users.set(entry.block, {
      entry: other && (other.name !== undefined || entry.name === undefined) ? other : entry,
      isShared: other !== undefined,
    });
  }
  return users;
}

export type BlockUsers = ReturnType<typeof usersOfBlocks>;

export function entryOddities(entry: Entry | undefined, users?: BlockUsers): Oddity[] {
  if (!entry) return [];
  const found = {
    decoy: entry.decoy,
    unreadable: entry.problem && !entry.decoy,
    shared: users?.get(entry.block)?.isShared,
    shadowed: entry.shadowed,
  };
  return (Object.keys(found) as (keyof typeof found)[]).filter((oddity) => found[oddity]);
}

const flagsInWords = (flags: number): CardText =>
  (Object.keys(flagLabels) as (keyof typeof flagLabels)[])
    .filter((name) => flags & Flag[name])
    .reduce<CardText>((before, name) => phrase(flagLabels[name], { before }), hex32(flags));

export function blockRecords(
  title: Wording,
  blocks: BlockTable,
  users: BlockUsers,
  offset?: number,
): RecordTable {
  return {
    title,
    offset,
    length: blocks.length,
    columns: (['offset', 'storedSize', 'size', 'flags'] as const).map((key) => ({
      label: fieldLabels[key],
      bytes: 4,
    })),
    row(block) {
      const [{ offset, storedSize, size, flags }, entry] = [blocks.at(block), users.get(block)?.entry];
      return {
        entry,
        block,
        oddities: entry ? entryOddities(entry, users) : flags & Flag.exists ? ['unused'] : [],
        cells: () => [hexNumber(offset), String(storedSize), String(size), flagsInWords(flags)],
      };
    },
  };
}

interface HashedSlots {
  archive: Archive;
  slots: SlotTable;
  /** As the header has it, which may be more than the file holds. */
  slotCount: number;
  /** By entry id. */
  slotOf: Uint32Array;
  hash(rawName: RawName, row: number): number;
}

export function hashTable(
  { archive, slots, slotCount, slotOf, hash }: HashedSlots,
  users: BlockUsers,
  offset?: number,
): { table: RecordTable; lookUp(rawName: RawName): Lookup } {
  const entries = new Map(archive.entries.map((entry) => [slotOf[entry.id], entry]));
  const homeOf = (rawName: RawName): number => hash(rawName, HashRow.home) & (slotCount - 1);

  function isReached(rawName: RawName, slot: number): boolean {
    const home = homeOf(rawName);
    const [end, fromHome] = [slots.chainEnd(home), (place: number) => (place - home + slotCount) % slotCount];
    return end < 0 || fromHome(slot) < fromHome(end);
  }

  function row(slot: number): RecordRow {
    const [{ hashA, hashB, locale, platform, block }, entry] = [slots.at(slot), entries.get(slot)];
    const oddities = entry || block >= SLOT_DELETED ? entryOddities(entry, users) : ['decoy' as const];
    if (entry?.rawName !== undefined && !isReached(entry.rawName, slot)) oddities.push('unreachable');
    const state =
      block === SLOT_NEVER_USED ? fieldLabels.neverUsed : block === SLOT_DELETED && fieldLabels.deleted;
    return {
      entry,
      block: entry?.block,
      oddities,
      cells: () => [
        hex32(hashA),
        hex32(hashB),
        state ? hexNumber(locale) : localeTag(locale) || '0',
        String(platform),
        state ? phrase(state) : String(block),
      ],
    };
  }

  function* probes(home: number, wantedA: number, wantedB: number): Generator<Probe> {
    // Slots that lie past the end of the file do not stop a search.
    const first = home < slots.length ? home : 0;
    for (let step = 0; step < slots.length; step++) {
      const slot = (first + step) % slots.length;
      const [{ hashA, hashB, block }, entry] = [slots.at(slot), entries.get(slot)];
      const hashes = `${hex32(hashA)} ${hex32(hashB)}`;
      if (block === SLOT_NEVER_USED) return yield { slot, hashes, outcome: 'free' };
      const isOther = hashA !== wantedA || hashB !== wantedB;
      yield {
        slot,
        hashes,
        entry,
        outcome: block === SLOT_DELETED ? 'deleted' : isOther ? 'other' : entry ? 'match' : 'deadEnd',
      };
    }
  }

  const sizes = { hashA: 4, hashB: 4, locale: 2, platform: 2, block: 4 };
  const columns = Object.entries(sizes).map(([key, bytes]) => ({
    label: fieldLabels[key as keyof typeof sizes],
    bytes,
  }));
  return {
    table: { title: partLabels.hash, offset, length: slots.length, columns, row },
    lookUp(rawName) {
      const values = [HashRow.home, HashRow.a, HashRow.b].map((hashRow) => hash(rawName, hashRow));
      const labels = [fieldLabels.hashHome, fieldLabels.hashA, fieldLabels.hashB];
      return {
        hashes: labels.map((label, at) => ({ label, value: hex32(values[at]) })),
        slots: slotCount,
        home: homeOf(rawName),
        probes: probes(homeOf(rawName), values[1], values[2]),
      };
    },
  };
}
