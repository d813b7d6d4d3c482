import type { FactLabel } from '../core/contracts/archive';
import type { SaveOptions } from '../core/contracts/saveTypes';
import type { NewFormat } from '../core/operations/save/newArchive';
import { message, t } from '../i18n';
import { formatSize } from '../i18n/format';
import { downloadFrom } from '../platform/download';
import type { PickedFile } from '../platform/pickedFiles';
import { ask } from './dialogs';
import { docOf, updateDoc, type Doc, type DocumentId } from './documents';
import { editInJob, incoming } from './editing';
import { runJob } from './jobs';
import { waitForNames } from './names';
import { notify } from './notices';
import { openOne, openRef } from './opening';
import { remedyFor } from './remedy';
import { settleEdits } from './typing';
import { words } from './words';
import { callWorkspace } from './workspace';

export function factOf(doc: Doc, label: FactLabel): string | number | undefined {
  return doc.summary?.archive?.facts.find((fact) => fact.label === label)?.value;
}

export function setSaveOptions(id: DocumentId, options: Partial<SaveOptions>): void {
  updateDoc(id, ({ saveOptions }) => ({ saveOptions: { ...saveOptions, ...options } }));
}

export async function save(id: DocumentId, once: Partial<SaveOptions> = {}): Promise<void> {
  const failure = message('save.failed');
  const key = JSON.stringify(['save', id, once, docOf(id)?.summary?.archive?.history.position]);
  await runJob({ label: message('save.job'), failure, documentIds: [id], key }, async (job) => {
    const refusedTyping = await settleEdits(id);
    await waitForNames([id], job);
    const doc = docOf(id)!;
    const chosen = { ...doc.saveOptions, ...once };
    const { refusals, warnings, notes, options } = await callWorkspace(
      'review',
      { id, options: chosen },
      job.options,
    );
    refusals.push(...refusedTyping);
    if (refusals.length > 0)
      return notify({
        tone: 'error',
        title: failure,
        lists: [{ heading: message('save.refusals'), files: refusals }],
        action: remedyFor(
          id,
          refusals.map(({ problem }) => problem),
        ),
      });
    if (
      warnings.length > 0 &&
      !(await ask({ title: message('save.warningTitle'), lines: warnings, confirm: message('save.anyway') }))
    )
      return;

    const { size, checked } = await downloadFrom(options.fileName, async (sink, offerBlob) => {
      const saved = await callWorkspace(
        'save',
        { id, options },
        { ...job.options, onEvent: ({ bytes }) => sink(bytes) },
      );
      if (saved.blob) offerBlob(saved.blob);
      return saved;
    });
    await callWorkspace('markSaved', { id });
    notify({
      tone: 'success',
      title: message(words.handedOver, { name: options.fileName, size: formatSize(size) }),
      lines: [
        ...(checked.entries > 0
          ? [message('save.checked', { count: checked.entries, decoded: checked.decoded })]
          : []),
        ...notes,
        message(words.checkDownloads),
      ],
    });
  });
}

export async function createArchive(format: NewFormat, files: PickedFile[]): Promise<void> {
  await openOne(t('new.title'), async (job) => {
    const { blob, fileName, options } = await callWorkspace('createEmpty', { format }, job.options);
    const doc = await openRef(fileName, { kind: 'blob', blob }, job, {
      saveOptions: { ...options, fileName: undefined },
      reopening: { format },
    });
    // The folder that was picked is the archive's top level, not a folder in it.
    const inside = files.map(({ path, file }) => incoming({ path: path.slice(path.indexOf('/') + 1), file }));
    const fromFolder = files.some(({ path }) => path.includes('/'));
    if (files.length > 0)
      await editInJob(
        doc.id,
        fromFolder ? { kind: 'add', folder: '', files: inside } : { kind: 'import', files: inside },
        job,
      );
    return doc;
  });
}
