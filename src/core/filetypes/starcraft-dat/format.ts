import { baseName, withoutExtension } from '../../base/paths';
import { fail, problem } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { CellDetail, CellRule, ColumnRule, TableRules } from '../../contracts/views/table';
import { countingColumn, integerType } from '../shared/tables/cellRules';
import { checkEdit } from '../shared/tables/editRows';
import { datLayoutOf, readValue, VALUES, type DatColumn, type DatLayout } from './layouts';
import { words } from './words';

const HINTS: Record<string, Wording> = {
  hitPoints: words.in256ths,
  supplyGiven: words.inHalves,
  supplyUsed: words.inHalves,
};

/** The string table that names a file's rows, and the column that points into it. Units come first in theirs. */
const NAMED_BY: Record<string, [path: string, column?: string]> = {
  units: ['rez/stat_txt.tbl'],
  weapons: ['rez/stat_txt.tbl', 'label'],
  upgrades: ['rez/stat_txt.tbl', 'label'],
  techdata: ['rez/stat_txt.tbl', 'label'],
  orders: ['rez/stat_txt.tbl', 'label'],
  images: ['arr/images.tbl', 'grp'],
  sfxdata: ['arr/sfxdata.tbl', 'file'],
  portdata: ['arr/portdata.tbl', 'idle'],
  mapdata: ['arr/mapdata.tbl', 'file'],
};

/** These columns point into that table too. */
const OTHER_STRINGS = ['errorText', 'talking'];

const nameOf = (path: string): string => withoutExtension(baseName(path)).toLowerCase();

function layoutOf(bytes: Uint8Array, path: string): DatLayout {
  const layout = datLayoutOf(nameOf(path));
  if (bytes.length !== layout.size)
    fail(words.wrongSize, { name: nameOf(path), size: layout.size, found: bytes.length });
  return layout;
}

function rulesOf({ rowCount, columns }: DatLayout, path: string): TableRules {
  const [strings, naming] = NAMED_BY[nameOf(path)] ?? [];
  const numbersRowsOf = (name: string): ColumnRule['numbersRowsOf'] =>
    name === naming || OTHER_STRINGS.includes(name) ? { path: strings, countsFrom: 1 } : undefined;
  const fixed = problem(words.fixedDatRows, { count: rowCount });
  return {
    header: ['#', ...columns.map(({ name }) => name)],
    columns: [
      countingColumn(0),
      ...columns.map(({ name, size }) => ({
        type: integerType(8 * size, false),
        hint: HINTS[name],
        numbersRowsOf: numbersRowsOf(name),
      })),
    ],
    refuses: { insert: fixed, duplicate: fixed, remove: fixed },
  };
}

function ruleIfAbsent({ first, last }: DatColumn, row: number): CellRule | undefined {
  return row < first || row > last ? { readOnly: problem(words.notInDat, { first, last }) } : undefined;
}

async function rowNames(
  rows: string[][],
  header: string[],
  { path, resolve }: FileContext,
): Promise<(string | undefined)[]> {
  const [tablePath, column] = NAMED_BY[nameOf(path)] ?? [];
  const [file] = tablePath ? await resolve(tablePath) : [];
  // The numbers are of use without their names.
  const strings = await file?.decode('table').catch(() => undefined);
  return rows.map((cells, row) =>
    strings?.rows[column ? Number(cells[header.indexOf(column)]) - 1 : row]
      ?.at(-1)!
      .replace(/<0>.*|<\d+>/gs, ''),
  );
}

export const format: FileFormat = {
  isItsTable: true,
  decode: {
    async table(bytes, context) {
      const layout = layoutOf(bytes, context.path);
      const rules = rulesOf(layout, context.path);
      const details: Record<number, CellDetail>[] = [];
      const rows = Array.from({ length: layout.rowCount }, (_, row) => {
        details[row] = {};
        const values = layout.columns.map((column, index) => {
          const absent = ruleIfAbsent(column, row);
          if (absent) details[row][index + 1] = absent;
          return String(readValue(bytes, column, row) ?? '');
        });
        return [String(row), ...values];
      });
      (await rowNames(rows, rules.header, context)).forEach((note, row) => (details[row][0] = { note }));
      return { ...rules, format: 'StarCraft DAT', encoding: 'utf-8', hasFixedEncoding: true, rows, details };
    },
  },
  apply: {
    async table(bytes, edit, { path }) {
      const layout = layoutOf(bytes, path);
      const ruleOfCell = (row: number, column: number): CellRule | undefined =>
        column > 0 ? ruleIfAbsent(layout.columns[column - 1], row) : undefined;
      const edited = new Uint8Array(bytes);
      for (const { row, column, text } of checkEdit(rulesOf(layout, path), layout.rowCount, edit, ruleOfCell)
        .cells!) {
        const { size, offsetOf } = layout.columns[column - 1];
        VALUES[size].write(edited, offsetOf(row), Number(text));
      }
      return edited;
    },
  },
};
