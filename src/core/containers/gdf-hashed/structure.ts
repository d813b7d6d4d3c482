import { Cursor } from '../../base/cursor';
import type { Archive } from '../../contracts/archive';
import type { Field, Part, Structure } from '../../contracts/structure';
import { phrase } from '../../contracts/views/card';
import { Flag } from '../mpq/tables';
import { MAGIC_FIELD, partOfTable, partWithFields, type FieldLayout } from '../shared/structure/fields';
import { fieldLabels, partLabels } from '../shared/structure/labels';
import { blockRecords, hashTable, TABLE_FIELDS, usersOfBlocks } from '../shared/structure/stormTables';
import { HASHED_HEADER_BYTES, HashedGdf } from './archive';
import { BLOCK_PREFIX } from './content';
import { hashGdfName } from './nameHash';

const HEADER: FieldLayout[] = [
  MAGIC_FIELD,
  [4, fieldLabels.headerSize],
  [4, fieldLabels.archiveSize],
  [2, fieldLabels.gdfVersion],
  [2, fieldLabels.unknown],
  ...TABLE_FIELDS,
  [12, fieldLabels.unread, { as: 'bytes' }],
];

export default async function structure(archive: Archive): Promise<Structure> {
  const { source, headerBytes, slots, slotOf, blocks } = archive as HashedGdf;
  const header: Part = {
    kind: 'header',
    label: phrase(partLabels.header),
    offset: 0,
    length: HASHED_HEADER_BYTES,
  };
  const [users, offsets] = [usersOfBlocks(archive), new Cursor(headerBytes, 16)];
  const names = hashTable(
    { archive, slots, slotCount: slots.length, slotOf, hash: hashGdfName },
    users,
    offsets.u32(),
  );
  const tables = [names.table, blockRecords(partLabels.block, blocks, users, offsets.u32())];

  return {
    parts: [await partWithFields(source, header, HEADER), ...tables.map(partOfTable)],
    tables,
    blockCount: blocks.length,
    block(index) {
      const { offset, storedSize, flags } = blocks.at(index);
      if (!(flags & Flag.exists) || storedSize === 0) return undefined;
      const fields = (): Field[] => [
        { offset, length: BLOCK_PREFIX.length, label: phrase(fieldLabels.blockPrefix) },
      ];
      return { offset, length: storedSize, entry: users.get(index)?.entry, fields };
    },
    lookUp: names.lookUp,
  };
}
