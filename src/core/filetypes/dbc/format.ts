import { viewOf } from '../../base/bytes';
import { baseName, folderOf, joinPath, withoutExtension } from '../../base/paths';
import { fail, problem, toLocalProblem } from '../../base/problems';
import type { EditContext, FileContext, FileFormat } from '../../contracts/fileType';
import type { CellType, ColumnLink, Table, TableEdit, TableRules } from '../../contracts/views/table';
import { checkTableSize } from '../shared/limits';
import { integerType, NO_ZEROS } from '../shared/tables/cellRules';
import { checkEdit, editRows, withIds } from '../shared/tables/editRows';
import { loadRewriter } from '../shared/text/rewrite';
import { cellReader, offsetsOf, StringBlock, writeValue } from './cells';
import { fittingLayouts, readDefinition } from './definition';
import { readDbc, writeDbc, type DbcField, type DbcFile } from './file';
import { usualSpelling } from './tableNames';
import { words } from './words';

type Kind = DbcField['kind'];

const KIND_NAMES: Record<Kind | 'byte', string[]> = {
  integer: ['int', '整数', '整數'],
  float: ['float', '小数', '小數'],
  text: ['string', '文本', '文字'],
  byte: ['byte', '字节', '位元組'],
};

function guessedName(column: number, kind: Kind | 'byte'): Pick<DbcField, 'name' | 'label'> {
  const [name, simplified, traditional] = KIND_NAMES[kind].map((each) => `${column} (${each})`);
  return { name, label: [name, simplified, traditional] };
}

/** Read as floats, small integers are absurdly tiny and negative ones not numbers. */
function guessKind(values: Uint32Array, strings: Uint8Array): Kind {
  const set = values.filter((value) => value !== 0);
  if (set.length === 0) return 'integer';
  // The first string is at offset 1, so a column of flags would pass for text.
  const isMoreThanFlags = set.some((value) => value > 1);
  if (isMoreThanFlags && set.every((value) => value < strings.length && strings[value - 1] === 0))
    return 'text';
  const sizes = new Float32Array(set.buffer).map(Math.abs);
  const likely = sizes.filter((size) => size > 1e-6 && size < 1e9).length;
  return sizes.every(Number.isFinite) && likely >= 0.8 * set.length ? 'float' : 'integer';
}

/** The file stores no types. `known` are kinds that were guessed before, or that the user chose. */
function guessFields(
  { rowCount, fieldCount, rowSize, records, strings }: DbcFile,
  known: Kind[] = [],
): DbcField[] {
  // Where some fields are single bytes, the file does not say which. They usually come last.
  const fittingWords = (rowSize - fieldCount) / 3;
  const fits = Number.isInteger(fittingWords) && fittingWords >= 0 && fittingWords <= fieldCount;
  const wordCount = fits ? fittingWords : Math.floor(rowSize / 4);
  const length = rowSize - 3 * wordCount;
  checkTableSize(rowCount, length);
  const view = viewOf(records);
  const valuesOf = (column: number): Uint32Array =>
    new Uint32Array(rowCount).map((_, row) => view.getUint32(row * rowSize + 4 * column, true));
  return Array.from({ length }, (_, column): DbcField => {
    if (column >= wordCount)
      return { ...guessedName(column, 'byte'), kind: 'integer', size: 1, isSigned: false };
    // The first column is the row's id.
    const kind = known[column] ?? (column === 0 ? 'integer' : guessKind(valuesOf(column), strings));
    const isId = column === 0 && kind === 'integer' && new Set(valuesOf(0)).size === rowCount;
    return { ...guessedName(column, kind), kind, size: 4, isSigned: true, isId };
  });
}

/** The layout of a table that was read without a definition. */
const GUESSED = 'guessed';

type Columns = Pick<Table, 'reading' | 'layouts' | 'notes' | 'definitionUrl'> & { fields: DbcField[] };

const DEFINITIONS_URL = 'https://raw.githubusercontent.com/wowdev/WoWDBDefs/master/definitions/';

export async function columnsOf(file: DbcFile, { path, options, resolve }: FileContext): Promise<Columns> {
  const name = `${usualSpelling(withoutExtension(baseName(path)))}.dbd`;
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
  const definitionUrl = definition ? undefined : DEFINITIONS_URL + encodeURIComponent(name);
  return {
    fields,
    reading: { layout: GUESSED, columnKinds },
    notes: [note],
    definitionUrl,
  };
}

/** Beside this table, or else where the game has it. */
function linkTo([table, column]: [string, string], from: string): ColumnLink {
  const folders = new Set([folderOf(from), 'DBFilesClient']);
  const [path, ...otherPaths] = [...folders].flatMap((folder) =>
    ['dbc', 'db2'].map((type) => joinPath(folder, `${table}.${type}`)),
  );
  // Ids are found without that table's definition too.
  return { path, otherPaths, column: column === 'ID' ? undefined : column };
}

function rulesOf({ hasIndex }: DbcFile, fields: DbcField[], path: string): TableRules {
  const typeOf = ({ kind, size, isSigned }: DbcField): CellType =>
    kind === 'integer'
      ? integerType(8 * size, isSigned)
      : kind === 'text'
        ? { kind, forbidden: [NO_ZEROS] }
        : { kind };
  const texts = [...fields.keys()].filter((column) => fields[column].kind === 'text');
  return {
    nameColumns: [...texts.filter((column) => fields[column].isLocalised), ...texts],
    header: fields.map(({ name }) => name),
    columns: fields.map((field) => {
      const [type, { label, isId, link }] = [typeOf(field), field];
      return { type, label, isId, ...(link && { schema: { type, links: [linkTo(link, path)] } }) };
    }),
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
  return { ...rulesOf(file, fields, context.path), ...found, format: file.format, encoding, rows };
}

async function editDbc(bytes: Uint8Array, edit: TableEdit, context: EditContext): Promise<Uint8Array> {
  const file = readDbc(bytes);
  const { rowCount, rowSize, records } = file;
  const { fields, reading } = await columnsOf(file, context);
  const { encoding = 'utf-8', layout } = context.options;
  if (layout && layout !== reading!.layout) fail(words.definitionChanged);
  const [rules, offsets, cellAt] = [
    rulesOf(file, fields, context.path),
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
