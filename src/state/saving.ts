import type { FactLabel } from '../core/contracts/archive';
import type { NewFormat } from '../core/operations/save/newArchive';
import type { SaveOptions } from '../core/contracts/saveTypes';
import { message, t } from '../i18n';
import { formatSize } from '../i18n/format';
import { downloadFrom } from '../platform/download';
import type { PickedFile } from '../platform/pickedFiles';
import { ask } from './dialogs';
import { docOf, updateDoc, type Doc, type DocumentId } from './documents';
import { settleEdits } from './drafts';
import { incoming, stageInJob } from './editing';
import { runJob } from './jobs';
import { waitForNames } from './names';
import { notify } from './notices';
import { openOne, openRef } from './opening';
import { callWorkspace } from './workspace';

export function factOf(doc: Doc, label: FactLabel): string | number | undefined {
  return doc.summary?.archive?.facts.find((fact) => fact.label === label)?.value;
}

export function setSaveOptions(id: DocumentId, options: Partial<SaveOptions>): void {
  updateDoc(id, ({ saveOptions }) => ({ saveOptions: { ...saveOptions, ...options } }));
}

export function setMapTitle(doc: Doc, title: string): void {
  setSaveOptions(doc.id, { mapTitle: title === factOf(doc, 'mapTitle') ? undefined : title });
}

export async function save(id: DocumentId, once: Partial<SaveOptions> = {}): Promise<void> {
  const failure = message('save.failed');
  await runJob({ label: message('save.job'), failure, documentIds: [id] }, async (job) => {
    const refusedDrafts = await settleEdits(id);
    await waitForNames([id], job);
    const doc = docOf(id)!;
    const chosen = { ...doc.saveOptions, ...once };
    const { refusals, warnings, notes, options } = await callWorkspace(
      'review',
      { id, openedName: doc.name, options: chosen },
      job.options,
    );
    refusals.push(...refusedDrafts);
    if (refusals.length > 0)
      return notify({
        tone: 'error',
        title: failure,
        lists: [{ heading: message('save.refusals'), files: refusals }],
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
    // A patch cannot hold deletions, so the archive itself still counts as unsaved.
    if (!options.onlyChanges || !doc.summary?.changes.deleted)
      updateDoc(id, { saved: { step: doc.history[doc.cursor - 1], mapTitle: options.mapTitle } });
    notify({
      tone: 'success',
      title: message('save.done', { name: options.fileName, size: formatSize(size) }),
      lines: [message('save.checked', { count: checked.entries, decoded: checked.decoded }), ...notes],
    });
  });
}

export async function createArchive(format: NewFormat, files: PickedFile[]): Promise<void> {
  await openOne(t('new.title'), async (job) => {
    const { blob, fileName, options } = await callWorkspace('createEmpty', { format }, job.options);
    const doc = await openRef(fileName, { kind: 'blob', blob }, job);
    setSaveOptions(doc.id, { ...options, fileName: undefined });
    // The folder that was picked is the archive's top level, not a folder in it.
    const inside = files.map(({ path, file }) => incoming({ path: path.slice(path.indexOf('/') + 1), file }));
    const fromFolder = files.some(({ path }) => path.includes('/'));
    if (files.length > 0)
      await stageInJob(doc.id, { kind: fromFolder ? 'add' : 'import', files: inside }, job);
    return doc;
  });
}
