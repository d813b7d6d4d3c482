import { baseName, withoutExtension } from '../../base/paths';
import { fail, problem } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import type { CellDetail, CellRule, ColumnLink, ColumnRule, TableRules } from '../../contracts/views/table';
import { countingColumn, integerType } from '../shared/tables/cellRules';
import { checkEdit } from '../shared/tables/editRows';
import { linkedRows, rowFinder } from '../shared/tables/links';
import { labelOf } from './labels';
import { datLayoutOf, readValue, VALUES, type DatColumn, type DatLayout } from './layouts';
import { words } from './words';

const HINTS: Record<string, Wording> = {
  hitPoints: words.in256ths,
  subunit1: words.noUnit,
  subunit2: words.noUnit,
  infestation: words.noUnit,
  groundWeapon: words.noWeapon,
  airWeapon: words.noWeapon,
  weapon: words.noWeapon,
  supplyGiven: words.inHalves,
  supplyUsed: words.inHalves,
};

/** The table that names a file's rows, and the column that points into it. Units come first in theirs. */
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
  sprites: ['arr/images.dat', 'image'],
  flingy: ['arr/sprites.dat', 'sprite'],
};

/** These columns point into that table too. */
const OTHER_STRINGS = ['errorText', 'talking'];

/** By table: the columns, of any file, that hold its rows' numbers. */
const NUMBERED_BY = Object.entries({
  units: /^(subunit\d|infestation)$/,
  weapons: /^(weapon|groundWeapon|airWeapon)$/,
  upgrades: /^(upgrade|armorUpgrade)$/,
  techdata: /^tech$/,
  orders: /^(computerIdle|humanIdle|returnToIdle|attackUnit|attackMove|obscuredOrder)$/,
  flingy: /^flingy$/,
  sprites: /^sprite$/,
  images: /^(image|constructionImage)$/,
  sfxdata: /^(readySound|(what|annoyed|yes)(First|Last))$/,
  portdata: /^portrait$/,
});

const CONTROLS = /<0>.*|<\d+>/gs;
/** A unit's string is its name, what sets it apart or else "*", and its group. */
const UNIT_MODE = /<0>([^*<]+)<0>.*/s;

const linkTo = (path: string): ColumnLink =>
  path.endsWith('.tbl') ? { path, countsFrom: 1, shows: 'Text', markup: CONTROLS } : { path, countsFrom: 0 };

const nameOf = (path: string): string => withoutExtension(baseName(path)).toLowerCase();

function layoutOf(bytes: Uint8Array, path: string): DatLayout {
  const layout = datLayoutOf(nameOf(path));
  if (bytes.length !== layout.size)
    fail(words.wrongSize, { name: nameOf(path), size: layout.size, found: bytes.length });
  return layout;
}

function rulesOf({ rowCount, columns }: DatLayout, path: string): TableRules {
  const [strings, naming] = NAMED_BY[nameOf(path)];
  function ruleOf({ name, size }: DatColumn): ColumnRule {
    const type = integerType(8 * size, false);
    const isString = strings.endsWith('.tbl') && (name === naming || OTHER_STRINGS.includes(name));
    const [numbered] = NUMBERED_BY.find(([, names]) => names.test(name)) ?? [];
    const target = isString ? strings : numbered && `arr/${numbered}.dat`;
    return {
      type,
      label: labelOf(name),
      hint: HINTS[name],
      schema: { type, ...(target && { links: [linkTo(target)] }) },
      numbersRowsOf: isString ? { path: strings, countsFrom: 1 } : undefined,
    };
  }
  const fixed = problem(words.fixedDatRows, { count: rowCount });
  return {
    header: ['#', ...columns.map(({ name }) => name)],
    columns: [countingColumn(0), ...columns.map(ruleOf)],
    refuses: { insert: fixed, duplicate: fixed, remove: fixed },
  };
}

function ruleIfAbsent({ first, last }: DatColumn, row: number): CellRule | undefined {
  return row < first || row > last ? { readOnly: problem(words.notInDat, { first, last }) } : undefined;
}

/** Undefined where no open archive has the table that names them. */
async function rowNames(
  rows: string[][],
  header: string[],
  { path, resolve }: FileContext,
): Promise<(string | undefined)[] | undefined> {
  const [tablePath, column] = NAMED_BY[nameOf(path)];
  const [file] = await resolve(tablePath);
  // The numbers are of use without their names.
  const table = await file?.decode('table').catch(() => undefined);
  if (!table) return undefined;
  if (!column)
    return rows.map((_, row) => table.rows[row]?.at(-1)!.replace(UNIT_MODE, ' ($1)').replace(CONTROLS, ''));
  const link = linkTo(tablePath);
  const find = rowFinder(linkedRows(table, link), link);
  return rows.map((cells) => find(cells[header.indexOf(column)])?.label);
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
      const names = await rowNames(rows, rules.header, context);
      names?.forEach((note, row) => (details[row][0] = { note }));
      const notes = names ? [] : [problem(words.rowsUnnamed, { path: NAMED_BY[nameOf(context.path)][0] })];
      return {
        ...rules,
        format: 'StarCraft DAT',
        encoding: 'utf-8',
        hasFixedEncoding: true,
        rows,
        details,
        notes,
      };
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
