import { hasMagic, toHex } from '../../base/bytes';
import type { Wording } from '../../base/wording';
import type { Archive, Entry } from '../../contracts/archive';
import type { DataBlock, Extent, Field, Part, Probe, Structure } from '../../contracts/structure';
import { phrase } from '../../contracts/views/card';
import { hashName } from '../shared/storm/nameHash';
import { MAGIC_FIELD, partWithFields, type FieldLayout } from '../shared/structure/fields';
import { fieldLabels, partLabels } from '../shared/structure/labels';
import {
  blockRecords,
  entryOddities,
  hashTable,
  TABLE_FIELDS,
  usersOfBlocks,
  type BlockUsers,
} from '../shared/structure/stormTables';
import { MpqArchive } from './archive';
import type { ExtendedTables } from './extendedTables';
import {
  filePosition,
  HEADER_SIZES,
  STRONG_SIGNATURE_BYTES,
  USER_DATA_MAGIC,
  type MpqHeader,
  type TableName,
  type TablePlace,
} from './header';
import { jenkinsHash } from './jenkins';
import { Flag, PACKED_FLAGS, RECORD_BYTES } from './tables';

const MD5_BYTES = 16;
const MAP_PREFIX_BYTES = 512;

const ofTables = (
  bytes: number,
  label: Wording,
  tables: (TableName | 'header')[],
  as?: 'bytes',
): FieldLayout[] => tables.map((table) => [bytes, label, { table: partLabels[table], as }]);

/** Each version goes on where the one before ends. */
const HEADER: FieldLayout[] = [
  MAGIC_FIELD,
  [4, fieldLabels.headerSize],
  [4, fieldLabels.archiveSize],
  [2, fieldLabels.version],
  [2, fieldLabels.sectorShift],
  ...TABLE_FIELDS,
  ...ofTables(8, fieldLabels.offsetOf, ['high-block']),
  ...ofTables(2, fieldLabels.highOffsetOf, ['hash', 'block']),
  [8, fieldLabels.longArchiveSize],
  ...ofTables(8, fieldLabels.offsetOf, ['BET', 'HET']),
  ...ofTables(8, fieldLabels.storedSizeOf, ['hash', 'block', 'high-block', 'HET', 'BET']),
  [4, fieldLabels.chunkSize],
  ...ofTables(MD5_BYTES, fieldLabels.md5Of, ['block', 'hash', 'high-block', 'BET', 'HET', 'header'], 'bytes'),
];

const USER_DATA: FieldLayout[] = [
  MAGIC_FIELD,
  [4, fieldLabels.roomForUserData],
  ...ofTables(4, fieldLabels.offsetOf, ['header']),
  [4, fieldLabels.usedUserData],
];

/** The header, and what lies around the archive. */
async function outerParts({ header, source, surroundings }: MpqArchive): Promise<Part[]> {
  const { position, version, archiveSize } = header;
  const part = (
    kind: Part['kind'],
    label: Wording,
    offset: number,
    length: number,
    layout: FieldLayout[],
  ): Promise<Part> => partWithFields(source, { kind, label: phrase(label), offset, length }, layout);

  const parts = [part('header', partLabels.header, position, HEADER_SIZES[version], HEADER)];
  const head = await source.read(0, Math.min(position, MAP_PREFIX_BYTES));
  if (surroundings.mapTitle !== undefined) {
    const title: FieldLayout = [Math.max(0, head.indexOf(0, 8) - 7), fieldLabels.mapTitle, { as: 'text' }];
    const layout: FieldLayout[] = [
      MAGIC_FIELD,
      [4, fieldLabels.unknown],
      title,
      [4, fieldLabels.mapFlags],
      [4, fieldLabels.mostPlayers],
    ];
    parts.unshift(part('header', partLabels.mapPrefix, 0, head.length, layout));
  } else if (surroundings.userDataSize !== undefined && hasMagic(head, USER_DATA_MAGIC))
    parts.unshift(part('header', partLabels.userData, 0, position, USER_DATA));

  if (surroundings.strongSignature) {
    const layout: FieldLayout[] = [MAGIC_FIELD, [256, fieldLabels.rsaNumber, { as: 'bytes' }]];
    parts.push(
      part('signature', partLabels.signature, position + archiveSize, STRONG_SIGNATURE_BYTES, layout),
    );
  }
  const decoys = surroundings.decoys.map((offset): Part => ({
    kind: 'decoy',
    label: phrase(partLabels.decoyHeader),
    offset,
    length: HEADER_SIZES[1],
  }));
  return [...(await Promise.all(parts)), ...decoys];
}

/** HET has one byte of each hash, and BET the rest. */
function hetTable(
  { slotCount, slotAt, hashBits, hashes }: ExtendedTables,
  users: BlockUsers,
): ReturnType<typeof hashTable> {
  const topByteText = (byte: number): string => toHex(Uint8Array.of(byte)).toUpperCase();
  const entryAt = (slot: number): Entry | undefined =>
    slotAt(slot).topByte ? users.get(slotAt(slot).block)?.entry : undefined;

  function* probes(home: number, hash: bigint): Generator<Probe> {
    for (let step = 0; step < slotCount; step++) {
      const slot = (home + step) % slotCount;
      const [{ topByte, block }, entry] = [slotAt(slot), entryAt(slot)];
      if (topByte === 0) return yield { slot, hashes: topByteText(topByte), outcome: 'free' };
      const found = hashes.get(block);
      const outcome = found !== hash ? 'other' : entry ? 'match' : 'deadEnd';
      yield { slot, hashes: found?.toString(16).toUpperCase() ?? topByteText(topByte), entry, outcome };
    }
  }

  return {
    table: {
      title: partLabels.HET,
      length: slotCount,
      columns: [fieldLabels.topByte, fieldLabels.block].map((label) => ({ label, bytes: 0 })),
      row(slot) {
        const [{ topByte, block }, entry] = [slotAt(slot), entryAt(slot)];
        return {
          entry,
          block: entry?.block,
          oddities: topByte && !entry ? ['decoy'] : entryOddities(entry),
          cells: () => [topByteText(topByte), topByte ? String(block) : phrase(fieldLabels.neverUsed)],
        };
      },
    },
    lookUp(rawName) {
      const hash = jenkinsHash(rawName, hashBits);
      const home = Number(hash % BigInt(slotCount || 1));
      const value = hash.toString(16).toUpperCase();
      return {
        hashes: [{ label: fieldLabels.jenkinsHash, value }],
        slots: slotCount,
        home,
        probes: probes(home, hash),
      };
    },
  };
}

/** Version 4 can follow stored bytes with an MD5 for each chunk of them. */
function withDigests(
  { rawChunkSize }: MpqHeader,
  offset: number,
  stored: number,
): Extent & { fields: Field[] } {
  const length = rawChunkSize && Math.ceil(stored / rawChunkSize) * MD5_BYTES;
  const fields = length ? [{ offset: offset + stored, length, label: phrase(fieldLabels.chunkDigests) }] : [];
  return { offset, length: stored + length, fields };
}

function dataBlock(
  { header, directory, source }: MpqArchive,
  index: number,
  entry?: Entry,
): DataBlock | undefined {
  const block = directory.blocks.at(index);
  if (!(block.flags & Flag.exists) || block.storedSize === 0) return undefined;
  const { offset, length, fields } = withDigests(
    header,
    filePosition(header, block.offset, source.size),
    block.storedSize,
  );

  const flags = directory.honouredFlags(block.flags);
  const hasOffsets = flags & PACKED_FLAGS && !(flags & (Flag.oneUnit | Flag.patch));
  const count = Math.ceil(block.size / header.sectorSize);
  const offsetBytes = (count + (flags & Flag.sectorChecksums ? 2 : 1)) * 4;
  const offsets = (): Field => ({
    offset,
    length: offsetBytes,
    label: phrase(fieldLabels.sectorOffsets, { count }),
  });
  return { offset, length, entry, fields: () => (hasOffsets ? [offsets(), ...fields] : fields) };
}

export default async function structure(opened: Archive): Promise<Structure> {
  const archive = opened as MpqArchive;
  const { header, directory, source } = archive;
  const { slots, blocks, extended, slotOf } = directory;
  const users = usersOfBlocks(archive);
  const positionOf = (name: TableName): number =>
    filePosition(header, header.tables[name]?.offset ?? 0, source.size);
  // The records of a compressed table have no places of their own.
  const recordsAt = (name: TableName, count: number): number | undefined =>
    (header.tables[name]?.storedSize ?? -1) >= count * RECORD_BYTES ? positionOf(name) : undefined;

  const names = slots
    ? hashTable(
        { archive, slots, slotCount: header.slotCount, slotOf, hash: hashName },
        users,
        recordsAt('hash', slots.length),
      )
    : hetTable(extended!, users);
  const records = slots
    ? blockRecords(partLabels.block, blocks, users, recordsAt('block', blocks.length))
    : blockRecords(partLabels.BET, blocks, users);

  const tableParts = (Object.entries(header.tables) as [TableName, TablePlace][]).map(
    ([name, { storedSize }]): Part => {
      const isExtended = name === 'HET' || name === 'BET';
      return {
        kind: 'table',
        label: phrase(partLabels[name]),
        ...(isExtended
          ? withDigests(header, positionOf(name), storedSize)
          : { offset: positionOf(name), length: storedSize }),
        table: [names.table, records].find(({ title }) => title === partLabels[name]),
      };
    },
  );
  return {
    parts: [...(await outerParts(archive)), ...tableParts],
    tables: [names.table, records],
    blockCount: blocks.length,
    block: (index) => dataBlock(archive, index, users.get(index)?.entry),
    lookUp: names.lookUp,
  };
}
