import { fromByteString, toHex } from '../../base/bytes';
import { baseName, withoutExtension } from '../../base/paths';
import { fail, problem } from '../../base/problems';
import { decodeText, isAscii, type Encoding } from '../../base/text';
import type { FileFormat } from '../../contracts/fileType';
import { checkTableSize } from '../shared/limits';
import { countingColumn } from '../shared/tables/cellRules';
import { LAYOUTS, noneOf, Records, type Field, type FieldValue } from './layouts';
import { words } from './words';

function recordsOf(bytes: Uint8Array, path: string): Records | undefined {
  const layout = LAYOUTS.get(withoutExtension(baseName(path)).toLowerCase());
  const records = layout && new Records(layout, bytes);
  return records?.fits ? records : undefined;
}

function textOf(value: FieldValue, field: Field, encoding: Encoding): string {
  const { kind } = field;
  if (typeof value === 'number')
    return (kind === 'link' || kind === 'formula') && value === noneOf(field) ? '' : String(value | 0);
  if (kind !== 'text' && kind !== 'code') return toHex(fromByteString(value), ' ');
  const text = kind === 'code' ? value.replace(/[\0 ]+$/, '') : value;
  return isAscii(text) ? text : decodeText(fromByteString(text), encoding);
}

export const format: FileFormat = {
  offers: (_, bytes, { path }) => recordsOf(bytes, path) !== undefined,
  decode: {
    table(bytes, { path, options: { encoding = 'windows-1252' } }) {
      const records = recordsOf(bytes, path) ?? fail(words.otherRecords, { name: baseName(path) });
      const { fields, source } = records.layout;
      checkTableSize(records.count, fields.length + 1);
      return {
        format: 'Diablo II BIN',
        encoding,
        header: ['#', ...fields.map(({ heading }) => heading)],
        columns: [countingColumn(0), ...fields.map(() => ({}))],
        readOnly: problem(words.compiledTable, { name: `${source}.txt` }),
        rows: Array.from({ length: records.count }, (_, row) => [
          String(row),
          ...fields.map((field) => textOf(records.read(row, field), field, encoding)),
        ]),
      };
    },
  },
};
