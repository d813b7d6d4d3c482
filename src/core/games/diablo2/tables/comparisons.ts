import { problem } from '../../../base/problems';
import { numberOf } from './compile';
import type { TableAudit, TableRule } from './tableRules';
import type { TextTable } from './textTable';
import { words } from './words';

// What is wrong only as a change: the game would take the table, but not as it was meant.

type Comparison = (audit: TableAudit & { original: TextTable }, partners: (number | undefined)[]) => void;

const headings: Comparison = ({ text, original, schema, reportAt }) => {
  const isIn = (table: TextTable, heading: string): boolean =>
    table.columnOf(heading.toLowerCase()) !== undefined;
  original.header.forEach((name, at) => {
    if (
      !schema.columns!.has(name.toLowerCase()) ||
      isIn(text, name) ||
      original.columnOf(name.toLowerCase()) !== at
    )
      return;
    const column = text.header[at];
    if (column !== undefined && !isIn(original, column) && !schema.columns!.has(column.toLowerCase()))
      reportAt('error', problem(words.headingMisspelt, { name, column }), { column });
    else reportAt('warning', problem(words.readColumnGone, { name }), {});
  });
};

/** Columns that look as if they counted. Where the game reads one of this name, the schema has it. */
const DECOYS = /^(id|index|hcidx|camt\d)$/;

const ignoredCells: Comparison = ({ text, original, schema, reportAt }, partners) =>
  text.header.forEach((column, at) => {
    const heading = column.toLowerCase();
    const [first, isRead] = [text.columnOf(heading)!, schema.columns!.has(heading)];
    if (isRead ? first === at : !DECOYS.test(heading)) return;
    const former = isRead
      ? original.header.findLastIndex((other) => other.toLowerCase() === heading)
      : original.columnOf(heading);
    text.rows.forEach((cells, row) => {
      const [cell = '', partner] = [cells[at], partners[row]];
      if (partner === undefined || cell === (original.rows[partner][former ?? -1] ?? '')) return;
      const place = { row: text.gridRows[row], column };
      if (isRead && cell !== cells[first]) reportAt('error', problem(words.secondColumn, { column }), place);
      else if (!isRead && cell !== String(row))
        reportAt('warning', problem(words.commentColumn, { column }), place);
    });
  });

const movedRows: Comparison = ({ text, original, schema, report }, partners) => {
  if (!schema.isPositionId) return;
  const nameOf = (row: number): string => original.rows[row].find(Boolean) ?? '';
  const moved = partners.findIndex((partner, row) => partner !== undefined && partner !== row);
  if (moved >= 0) report('warning', problem(words.rowsMoved, { name: nameOf(partners[moved]!) }), moved);
  else if (text.rows.length < original.rows.length)
    report('warning', problem(words.rowsRemoved, { name: nameOf(text.rows.length) }));
};

const blankRowsOf = ({ rows }: TextTable): number[] =>
  rows.flatMap((cells, row) => (cells.some(Boolean) ? [] : row));

/** A spreadsheet writes a row that was only cleared as a line of tabs, and that becomes a record. */
const blankRows: Comparison = ({ text, original, report }, partners) => {
  const blank = blankRowsOf(text);
  if (blank.length <= blankRowsOf(original).length) return;
  for (const row of blank)
    if (partners[row] === undefined) report('warning', problem(words.blankRecord), row);
};

const SAVE_COLUMNS = ['save bits', 'save add', 'save param bits', 'csvbits', 'csvparam'];

const saveFormat: Comparison = ({ name, text, original, report }, partners) => {
  for (const heading of name === 'itemstatcost' ? SAVE_COLUMNS : [])
    partners.forEach((partner, row) => {
      // A stat that had no bits is in no save.
      const bits = heading.startsWith('csv') ? 'csvbits' : 'save bits';
      if (partner === undefined || numberOf(original.cell(partner, bits)) === 0) return;
      if (numberOf(original.cell(partner, heading)) !== numberOf(text.cell(row, heading)))
        report('warning', problem(words.savesSpoilt), row, heading);
    });
};

export const compareWithOriginal: TableRule = (audit) => {
  const { text, original, schema } = audit;
  if (!original || original === text) return;
  const partners = text.partnersIn(original, schema.key);
  for (const compare of [headings, ignoredCells, movedRows, blankRows, saveFormat])
    compare({ ...audit, original }, partners);
};
