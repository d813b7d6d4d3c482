import { create } from 'zustand';
import { withoutExtension } from '../core/base/paths';
import { toProblem, type Problem } from '../core/base/problems';
import { checkPreviewSize } from '../core/filetypes/shared/limits';
import type { TextChange, TextRow, TextSheet } from '../core/operations/translate/textRows';
import { readTextsCsv, textsCsv, type RowNote } from '../core/operations/translate/textsCsv';
import { message, t } from '../i18n';
import { downloadBlob } from '../platform/download';
import { editJob, inTurn } from './commandQueue';
import { docOf, type Doc, type DocumentId } from './documents';
import { runJob, type JobHandle } from './jobs';
import { waitForNames } from './names';
import { notify, type NoticeList } from './notices';
import { words } from './translatingWords';
import { callWorkspace } from './workspace';

/** A translation that the last listing does not have: it is on its way to the archive, or was refused. */
export interface Typed {
  text: string;
  problem?: Problem;
  isStored?: boolean;
}

/** By archive, then by the row's id. */
export const useTyped = create<Record<DocumentId, ReadonlyMap<string, Typed> | undefined>>(() => ({}));

function updateTyped(id: DocumentId, change: (typed: Map<string, Typed>) => void): void {
  const typed = new Map(useTyped.getState()[id]);
  change(typed);
  useTyped.setState({ [id]: typed });
}

const hasUnstoredTyping = (): boolean =>
  Object.entries(useTyped.getState()).some(
    ([id, typed = new Map()]) => docOf(Number(id)) && [...typed.values()].some(({ isStored }) => !isStored),
  );

addEventListener('beforeunload', (event) => hasUnstoredTyping() && event.preventDefault());

/** It stays in the sheet, with the reason, until it is typed again. */
export function keepRefused(id: DocumentId, rows: readonly TextRow[], text: string, problem: Problem): void {
  updateTyped(id, (typed) => rows.forEach((row) => typed.set(row.id, { text, problem })));
  notify({
    tone: 'error',
    title: message(words.notStored),
    lists: [{ heading: message('edit.refused'), files: [{ path: text, problem }] }],
  });
}

function sendChanges(id: DocumentId, changes: TextChange[], job: JobHandle, group?: string): Promise<void> {
  const send = (): Promise<void> => callWorkspace('changeTexts', { id, changes, group }, job.options);
  // Making the same changes twice does no harm.
  return inTurn(id, () =>
    send().catch((error: unknown) =>
      toProblem(error).code === 'workerDied' ? send() : Promise.reject(error),
    ),
  );
}

/** An empty text brings the original back. Those of one `group` are one step to undo. */
export async function translate(
  id: DocumentId,
  texts: readonly (readonly [TextRow, string])[],
  group?: string,
): Promise<void> {
  const entries = texts.map(([row, text]): [string, Typed] => [row.id, { text }]);
  updateTyped(id, (typed) => entries.forEach((entry) => typed.set(...entry)));
  const changes = texts.map(([{ path, key, original }, text]) => ({ path, key, text: text || original }));
  await runJob({ ...editJob(id, true), failure: message(words.notStored) }, async (job) => {
    try {
      await sendChanges(id, changes, job, group);
      for (const [, entry] of entries) entry.isStored = true;
    } catch (error) {
      updateTyped(id, () => entries.forEach(([, entry]) => (entry.problem = toProblem(error))));
      throw error;
    }
  });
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
      const earlier = new Set(useTyped.getState()[id]?.values());
      const sheet = await inTurn(id, () => callWorkspace('listTexts', { id }, job.options));
      await show(sheet);
      // A text that was confirmed as it is changes no file, so only this says that it is done.
      const originals = new Map(
        sheet.rows.map((row) => [row.id, row.translation ? undefined : row.original]),
      );
      const isListed = ([rowId, entry]: [string, Typed]): boolean =>
        earlier.has(entry) && !entry.problem && entry.text !== originals.get(rowId);
      const listed = [...(useTyped.getState()[id] ?? [])].filter(isListed);
      if (listed.length > 0) updateTyped(id, (typed) => listed.forEach(([rowId]) => typed.delete(rowId)));
    },
  );
}

export function exportTexts({ name }: Doc, lines: readonly TextRow[][]): void {
  downloadBlob(new Blob([textsCsv(lines)], { type: 'text/csv' }), `${withoutExtension(name)}-strings.csv`);
}

export async function importTexts(id: DocumentId, file: File): Promise<void> {
  await runJob({ ...editJob(id), failure: message(words.notImported, { name: file.name }) }, async (job) => {
    checkPreviewSize(file.size);
    const sheet = await inTurn(id, () => callWorkspace('listTexts', { id }, job.options));
    const { changes, replaced, unmatched, refused, warnings } = await readTextsCsv(
      new Uint8Array(await file.arrayBuffer()),
      sheet,
    );
    await sendChanges(id, changes, job);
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
