import { refuse } from '../../core/base/problems';
import type { TableEdit } from '../../core/contracts/views/table';
import { checkRowChanges, withIds } from '../../core/filetypes/shared/tables/editRows';
import type { FileHandle } from '../../core/workspace/describing';
import { message } from '../../i18n';
import { runJob } from '../jobs';
import { notify } from '../notices';
import { tableReader } from '../readers';
import type { TableSession } from './tableSession';
import { words } from './words';

/** Makes a CSV's differences from the table one edit, or none if any value is refused. */
export async function importCsv(file: FileHandle, session: TableSession, csv: File): Promise<void> {
  const { name } = csv;
  const table = session.useShown.getState().table!;
  const { outline, rows } = table;
  const failure = message(words.notImported, { name });
  await runJob(
    { label: message(words.importing, { name }), failure, documentIds: [file.documentId] },
    async ({ signal }) => {
      refuse(outline.readOnly);
      const packed = {
        outline,
        rows: rows.map((row) => row.packed),
        details: rows.map((row) => row.details ?? {}),
      };
      const { edit, absent, unknown, refusals } = await tableReader.call(
        'importTable',
        { table: packed, csv },
        { signal },
      );
      if (refusals.length > 0) {
        const files = refusals.map(({ row, heading, problem }) => ({ path: `${row} › ${heading}`, problem }));
        return notify({ tone: 'error', title: failure, lists: [{ heading: message(words.misfits), files }] });
      }
      checkRowChanges(outline, rows.length, edit);
      const checked = withIds(outline, edit, (column) => rows.map((row) => row.cellAt(column)));
      const counts = { cells: edit.cells!.length, added: edit.insert!.length };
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
