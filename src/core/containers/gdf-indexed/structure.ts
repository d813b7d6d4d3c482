import { hex32, KiB } from '../../base/bytes';
import type { Archive } from '../../contracts/archive';
import type { RecordTable, Structure } from '../../contracts/structure';
import { phrase } from '../../contracts/views/card';
import { hexNumber, MAGIC_FIELD, partOfTable, partWithFields } from '../shared/structure/fields';
import { fieldLabels, partLabels } from '../shared/structure/labels';
import { entryOddities } from '../shared/structure/stormTables';
import { IndexedGdf } from './archive';
import { MIN_HEADER_BYTES, NAME_FIELD_BYTES } from './records';

export default async function structure(archive: Archive): Promise<Structure> {
  const { source, header, records, entries, alignment } = archive as IndexedGdf;
  const index: RecordTable = {
    title: partLabels.index,
    offset: header.indexOffset,
    length: records.length,
    columns: [
      { label: fieldLabels.name, bytes: NAME_FIELD_BYTES },
      ...[fieldLabels.offset, fieldLabels.length, fieldLabels.reserved].map((label) => ({ label, bytes: 4 })),
    ],
    row(block) {
      const [{ offset, length, reserved }, entry] = [records[block], entries[block]];
      const cells = (): string[] => [entry.name!, hexNumber(offset), String(length), hex32(reserved)];
      return { entry, block, oddities: entryOddities(entry), cells };
    },
  };

  const headerPart = await partWithFields(
    source,
    { kind: 'header', label: phrase(partLabels.header), offset: 0, length: header.headerSize },
    [
      MAGIC_FIELD,
      [4, fieldLabels.headerSize],
      [4, fieldLabels.countOf, { table: partLabels.index }],
      [4, fieldLabels.offsetOf, { table: partLabels.index }],
      [Math.min(header.headerSize - MIN_HEADER_BYTES, KiB), fieldLabels.unknown, { as: 'bytes' }],
    ],
  );
  return {
    parts: [headerPart, partOfTable(index)],
    tables: [index],
    alignment,
    blockCount: records.length,
    block(id) {
      const entry = entries[id];
      // The length of a compressed one may be that of its content.
      const length = entry.needsSurvey ? entry.storedSize : records[id].length;
      return length > 0 ? { offset: entry.offset, length, entry } : undefined;
    },
  };
}
