import { baseName, withoutExtension } from '../../base/paths';
import { fail, problem, toLocalProblem } from '../../base/problems';
import type { EditContext, FileContext, FileFormat } from '../../contracts/fileType';
import type { CellType, Table, TableEdit, TableRules } from '../../contracts/views/table';
import { checkTableSize } from '../shared/limits';
import { integerType, NO_ZEROS } from '../shared/tables/cellRules';
import { checkEdit, editRows, withIds } from '../shared/tables/editRows';
import { loadRewriter } from '../shared/text/rewrite';
import { cellReader, offsetsOf, StringBlock, writeValue } from './cells';
import { fittingLayouts, readDefinition } from './definition';
import { readDbc, writeDbc, type DbcField, type DbcFile } from './file';
import { guessFields } from './guess';
import { words } from './words';

/** The layout of a table that was read without a definition. */
const GUESSED = 'guessed';

type Columns = Pick<Table, 'reading' | 'layouts' | 'notes'> & { fields: DbcField[] };

export async function columnsOf(file: DbcFile, { path, options, resolve }: FileContext): Promise<Columns> {
  const name = `${withoutExtension(baseName(path))}.dbd`;
  const [definition] = options.layout === GUESSED ? [] : await resolve(name);
  let note = problem(words.guessed, { name });
  if (definition) {
    try {
      const fitting = fittingLayouts(readDefinition(await definition.read()), file);
      const layouts = [...fitting.keys()];
      const layout = layouts.find((each) => each === options.layout) ?? layouts[0];
      if (layout) return { fields: fitting.get(layout)!, reading: { layout }, layouts };
      note = problem(words.noLayoutFits, { name, fields: file.fieldCount, size: file.rowSize });
    } catch (error) {
      note = toLocalProblem(error);
    }
  }
  const fields = guessFields(file, options.columnKinds);
  // A single byte can only be a whole number.
  const columnKinds = fields.filter(({ size }) => size === 4).map(({ kind }) => kind);
  return { fields, reading: { layout: GUESSED, columnKinds }, notes: [note] };
}

function rulesOf({ hasIndex }: DbcFile, fields: DbcField[]): TableRules {
  const typeOf = ({ kind, size, isSigned }: DbcField): CellType =>
    kind === 'integer'
      ? integerType(8 * size, isSigned)
      : kind === 'text'
        ? { kind, forbidden: [NO_ZEROS] }
        : { kind };
  return {
    header: fields.map(({ name }) => name),
    columns: fields.map((field) => ({ type: typeOf(field), isId: field.isId })),
    readOnly: hasIndex ? problem(words.indexed) : undefined,
  };
}

async function decodeDbc(bytes: Uint8Array, context: FileContext): Promise<Table> {
  const file = readDbc(bytes);
  const { fields, ...found } = await columnsOf(file, context);
  checkTableSize(file.rowCount, fields.length);
  const { encoding = 'utf-8' } = context.options;
  const cellAt = cellReader(file, fields, encoding);
  const rows = Array.from({ length: file.rowCount }, (_, row) =>
    fields.map((_, column) => cellAt(row, column)),
  );
  return { ...rulesOf(file, fields), ...found, format: file.format, encoding, rows };
}

async function editDbc(bytes: Uint8Array, edit: TableEdit, context: EditContext): Promise<Uint8Array> {
  const file = readDbc(bytes);
  const { rowCount, rowSize, records } = file;
  const { fields, reading } = await columnsOf(file, context);
  const { encoding = 'utf-8', layout } = context.options;
  if (layout && layout !== reading!.layout) fail(words.definitionChanged);
  const [rules, offsets, cellAt] = [
    rulesOf(file, fields),
    offsetsOf(fields),
    cellReader(file, fields, encoding),
  ];
  const rows = Array.from({ length: rowCount }, (_, row) =>
    records.subarray(row * rowSize, (row + 1) * rowSize),
  );
  const checked = withIds(rules, checkEdit(rules, rowCount, edit), (column) =>
    rows.map((_, row) => cellAt(row, column)),
  );

  const { encode } = await loadRewriter(encoding);
  const strings = new StringBlock(file.strings);
  const edited = editRows(rows, checked, (old, cells) => {
    const row = old ? new Uint8Array(old) : new Uint8Array(rowSize);
    for (const [column, text] of cells) {
      const field = fields[column];
      writeValue(
        row,
        offsets[column],
        field,
        field.kind === 'text' ? strings.offsetOf(encode(text)) : Number(text),
      );
    }
    return row;
  });
  checkTableSize(edited.length, fields.length);
  return writeDbc(file, edited, strings.bytes);
}

export const format: FileFormat = {
  isItsTable: true,
  decode: { table: decodeDbc },
  apply: { table: editDbc },
};
