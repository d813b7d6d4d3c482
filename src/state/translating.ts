import { create } from 'zustand';
import { withoutExtension } from '../core/base/paths';
import type { TextRow, TextSheet } from '../core/operations/translate/textRows';
import { textsCsv, type RowNote } from '../core/operations/translate/textsCsv';
import { message, t } from '../i18n';
import { downloadBlob } from '../platform/download';
import { editJob, sendCommand, sendTyped } from './commands';
import type { Doc, DocumentId } from './documents';
import { runJob } from './jobs';
import { waitForNames } from './names';
import { notify, type NoticeList } from './notices';
import { outbox } from './outbox';
import { askEncoding } from './tables/csvEncoding';
import { words } from './translatingWords';
import { callWorkspace } from './workspace';

/** By archive, then by the row's id: the translations that were sent since the last listing. */
export const useSent = create<Record<DocumentId, ReadonlyMap<string, { text: string }> | undefined>>(
  () => ({}),
);

function updateSent(id: DocumentId, change: (sent: Map<string, { text: string }>) => void): void {
  const sent = new Map(useSent.getState()[id]);
  change(sent);
  useSent.setState({ [id]: sent });
}

export const placeOfText = (id: DocumentId, rowId: string): string => `${id}:text ${rowId}`;

/** An empty text brings the original back. Those of one `group` are one step to undo. */
export async function translate(
  id: DocumentId,
  texts: readonly (readonly [TextRow, string])[],
  group?: string,
): Promise<void> {
  updateSent(id, (sent) => texts.forEach(([row, text]) => sent.set(row.id, { text })));
  for (const [row] of texts)
    if (outbox.draftAt(placeOfText(id, row.id))?.problem) outbox.put(placeOfText(id, row.id), undefined);
  const changes = texts.map(([{ path, key, original }, text]) => ({ path, key, text: text || original }));
  const problem = await sendTyped(id, { kind: 'texts', changes }, group);
  if (!problem) return;
  // They stay in the sheet, with the reason, until they are typed again.
  updateSent(id, (sent) => texts.forEach(([row]) => sent.delete(row.id)));
  for (const [{ id: rowId, where: label }, value] of texts)
    outbox.put(placeOfText(id, rowId), { documentId: id, label, value, problem, send: () => problem });
  notify({ tone: 'error', title: message(words.notStored), lines: [problem] });
}

/** Hands over the texts as they are after every earlier edit. */
export async function loadTexts(id: DocumentId, show: (sheet: TextSheet) => Promise<void>): Promise<void> {
  await runJob(
    {
      label: message(words.gathering),
      failure: message(words.notGathered),
      documentIds: [id],
      background: true,
    },
    async (job) => {
      await waitForNames([id], job);
      const earlier = new Set(useSent.getState()[id]?.values());
      const sheet = await outbox.inTurn(id, () => callWorkspace('listTexts', { id }, job.options));
      await show(sheet);
      // A text that was confirmed as it is changes no file, so only this says that it is done.
      const originals = new Map(
        sheet.rows.map((row) => [row.id, row.translation ? undefined : row.original]),
      );
      const isListed = ([rowId, entry]: [string, { text: string }]): boolean =>
        earlier.has(entry) && entry.text !== originals.get(rowId);
      const listed = [...(useSent.getState()[id] ?? [])].filter(isListed);
      if (listed.length > 0) updateSent(id, (typed) => listed.forEach(([rowId]) => typed.delete(rowId)));
    },
  );
}

export function exportTexts({ name }: Doc, lines: readonly TextRow[][]): void {
  downloadBlob(new Blob([textsCsv(lines)], { type: 'text/csv' }), `${withoutExtension(name)}-strings.csv`);
}

export async function importTexts(id: DocumentId, file: File): Promise<void> {
  await runJob({ ...editJob(id), failure: message(words.notImported, { name: file.name }) }, async (job) => {
    const encoding = await askEncoding(file, job.signal);
    await outbox.settle(id);
    const { changes, replaced, unmatched, refused, warnings } = await callWorkspace(
      'readTranslations',
      { id, csv: { kind: 'blob', blob: file }, encoding },
      job.options,
    );
    await sendCommand(id, { kind: 'texts', changes }, job);
    const listOf = (
      heading: (typeof words)['unmatched' | 'refused' | 'warnings'],
      notes: RowNote[],
    ): NoticeList => ({
      heading: message(heading, { count: notes.length }),
      files: notes.map(({ row, path, problem }) => ({ path: t(words.row, { row, text: path }), problem })),
    });
    notify({
      tone:
        refused.length > 0
          ? 'error'
          : unmatched.length + warnings.length + replaced > 0
            ? 'warning'
            : changes.length > 0
              ? 'success'
              : 'info',
      title: message(words.imported, { count: changes.length }),
      lines: replaced > 0 ? [message(words.replaced, { count: replaced })] : [],
      lists: [
        listOf(words.refused, refused),
        listOf(words.unmatched, unmatched),
        listOf(words.warnings, warnings),
      ],
    });
  });
}
