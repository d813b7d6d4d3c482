import { extensionOf } from '../../core/base/paths';
import { refuse } from '../../core/base/problems';
import type { TableEdit } from '../../core/contracts/views/table';
import { checkEditSize } from '../../core/filetypes/shared/limits';
import { checkRowChanges, withIds } from '../../core/filetypes/shared/tables/editRows';
import type { PackedRow } from '../../core/filetypes/shared/tables/packedRow';
import { sparingOwnWork } from '../../core/operations/tables/csvOverrides';
import type { CsvReading } from '../../core/operations/tables/tableCsv';
import type { PackedTable, TableModel } from '../../core/operations/tables/tableModel';
import type { FileDescription, FileHandle } from '../../core/workspace/describing';
import { message, t } from '../../i18n';
import { choose, type Option } from '../choosing';
import { runJob } from '../jobs';
import { notify } from '../notices';
import { exportAs } from '../previews';
import { tableReader } from '../readers';
import { askEncoding } from './csvEncoding';
import { headingOf } from './heading';
import { sessionToEdit } from './tableSession';
import { words } from './words';

const MOST_CHANGES_SHOWN = 200;

const packed = ({ outline, rows }: TableModel): PackedTable => ({
  outline,
  rows: rows.map((row) => row.packed),
  originals: rows.map((row) => (row.isChanged ? (row.original ?? '') : undefined)),
  details: rows.map((row) => row.details ?? {}),
});

export function saveCsv(file: FileHandle, table: TableModel, rows: readonly PackedRow[]): Promise<void> {
  const indexes = new Map(table.rows.map(({ id }, index) => [id, index]));
  const input = { table: packed(table), shown: rows.map(({ id }) => indexes.get(id)!) };
  // Under the name of a table that is a CSV itself, it would be taken for that file.
  const ending = extensionOf(file.path) === 'csv' ? '-sheet.csv' : '.csv';
  return exportAs(file, ending, (signal) => tableReader.call('exportTable', input, { signal }));
}

function optionFor(
  { outline, rows }: TableModel,
  reading: CsvReading,
  label = message(words[reading.way]),
): Option<CsvReading> {
  const { edit, refusals } = reading;
  const changed = edit.cells.slice(0, MOST_CHANGES_SHOWN).map(({ row, column, text }) =>
    t(words.changedCell, {
      row: row + 1,
      name: rows[row].cellAt(outline.keyColumn ?? 0),
      heading: headingOf(outline, column),
      former: rows[row].cellAt(column) || '–',
      text: text || '–',
    }),
  );
  const added = edit.insert
    .slice(0, MOST_CHANGES_SHOWN)
    .map(({ cells }) => t(words.addedRow, { cells: Object.values(cells!).slice(0, 4).join(', ') }));
  const tally = t(words.tally, { cells: edit.cells.length, added: edit.insert.length });
  const misfits = refusals.length > 0 ? [t(words.misfitCount, { found: refusals.length })] : [];
  return { value: reading, label, sample: [tally, ...misfits, ...changed, ...added] };
}

async function confirmOverrides(
  reading: CsvReading,
  table: TableModel,
  original: PackedTable,
  name: string,
  signal: AbortSignal,
): Promise<CsvReading> {
  const sparing = sparingOwnWork(reading, table, original);
  if (!sparing) return reading;
  const options = [
    optionFor(table, sparing, message(words.keepOwn)),
    optionFor(table, reading, message(words.takeAll)),
  ];
  return choose(
    { title: message(words.whichCounts), reason: message(words.overridesOwn, { name }), options },
    signal,
  );
}

/**
 * Makes a CSV's differences from a table one edit, whether or not the table is on show. It asks what the CSV leaves
 * open, and tells the outcome. If any value is refused, nothing is changed.
 */
export async function importCsv(file: FileDescription, csv: File): Promise<void> {
  const { name } = csv;
  const failure = message(words.notImported, { name });
  await runJob(
    { label: message(words.importing, { name }), failure, documentIds: [file.documentId] },
    async ({ signal }) => {
      const encoding = await askEncoding(csv, signal);
      const session = sessionToEdit(file);
      const table = await session.latest(signal);
      const { outline, rows } = table;
      refuse(outline.readOnly);
      const input = { table: packed(table), csv, encoding };
      const { readings, doubt, unknown } = await tableReader.call('importTable', input, { signal });
      const options = (): Option<CsvReading>[] => readings.map((reading) => optionFor(table, reading));
      const reading = doubt
        ? await choose(
            { title: message(words.whichRows, { name }), reason: doubt, options: options() },
            signal,
          )
        : readings[0];
      const { absent, refusals } = reading;
      if (refusals.length > 0) {
        const files = refusals.map(({ row, heading, problem }) => ({ path: `${row} › ${heading}`, problem }));
        return notify({ tone: 'error', title: failure, lists: [{ heading: message(words.misfits), files }] });
      }
      const { edit } = await confirmOverrides(reading, table, session.original, name, signal);
      checkEditSize(
        edit.insert.reduce((sum, { cells }) => sum + Object.keys(cells!).length, edit.cells.length),
      );
      checkRowChanges(outline, rows.length, edit);
      const checked = withIds(outline, edit, (column) => rows.map((row) => row.cellAt(column)));
      const counts = { cells: edit.cells.length, added: edit.insert.length };
      if (counts.cells + counts.added > 0 && !(await session.edit(checked, table))) return;

      const removal: TableEdit = { remove: absent };
      const count = absent.length;
      const isRemovable =
        count > 0 &&
        !outline.refuses?.remove &&
        (!outline.appendOnly || (counts.added === 0 && absent[0] === rows.length - count));
      notify({
        tone: count + unknown.length > 0 ? 'warning' : 'success',
        title: message(words.imported, { name, ...counts }),
        lines: count > 0 ? [message(words.absent, { count })] : [],
        lists: [{ heading: message(words.unknownColumns), files: unknown }],
        action: isRemovable
          ? { label: message(words.deleteAbsent, { count }), run: () => session.edit(removal, table) }
          : undefined,
      });
    },
  );
}
