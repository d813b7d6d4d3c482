import type { SourceRef } from '../core/contracts/sourceRef';
import { message } from '../i18n';
import type { Reopening } from '../platform/changeStore';
import { pickFiles } from '../platform/pickedFiles';
import { layOut } from './browsing';
import { ask } from './dialogs';
import {
  activate,
  addDoc,
  allDocs,
  docOf,
  newDoc,
  outerIdOf,
  pendingCount,
  removeDocs,
  unsavedCount,
  updateDoc,
  type Doc,
  type DocumentId,
} from './documents';
import { openingJob } from './intake';
import { endJobsOf, type JobHandle } from './jobs';
import { recoverNames } from './names';
import { notify } from './notices';
import { outbox, rootIdOf } from './outbox';
import { readers, tableReader } from './readers';
import { carryChanges, listStoredChanges } from './restoring';
import { words } from './words';
import { callWorkspace, changeStore } from './workspace';

interface OpenOptions {
  reopening?: Reopening;
  folder?: string;
}

export async function openRef(
  name: string,
  ref: SourceRef,
  job: JobHandle,
  { reopening, folder }: OpenOptions = {},
): Promise<Doc> {
  const doc = newDoc(name, { kind: 'archive', ref, reopening }, folder);
  await callWorkspace('open', { id: doc.id, ref, name, journalId: doc.journalId }, job.options);
  return addOpened(doc, job, reopening);
}

/** Gives a tab to a file that the workspace has opened. */
export async function addOpened(doc: Doc, { update }: JobHandle, reopening?: Reopening): Promise<Doc> {
  const { journalId } = doc;
  if (reopening) (await changeStore()).noteReopening(journalId, reopening);
  // The tab can be used from here on, before the search for its names has begun.
  update(({ naming = [] }) => ({ naming: [...naming, doc.id] }));
  addDoc(doc);
  await layOut(doc.id);
  await listStoredChanges();
  const faults = docOf(doc.id)?.summary?.archive?.faults ?? [];
  if (faults.length > 0)
    notify({
      tone: 'error',
      title: message('open.damaged', { name: docOf(doc.id)!.label }),
      lines: [...faults],
    });
  return doc;
}

/** Runs a job that opens one archive, then shows it and looks for its names. */
export function openOne(
  name: string,
  open: (job: JobHandle) => Promise<Doc | undefined>,
): Promise<Doc | undefined> {
  return openingJob(name, async (job) => {
    const doc = await open(job);
    if (doc) {
      activate(doc.id);
      recoverNames([doc.id]);
    }
    return doc;
  });
}

/** Closes a tab whose file has changed, unless some of its changes do not go along to the new one. */
export async function goOnIn(doc: Doc, from: DocumentId, job: JobHandle): Promise<void> {
  await outbox.settle(from);
  const old = docOf(from)!;
  const hasChanges = pendingCount(old) > 0;
  if (hasChanges && !(await carryChanges(old, doc.id, job))) return;
  await closeDoc(from, { isCarriedOver: true });
  // It was numbered only to tell it from the tab that is now gone.
  if (old.name === doc.name) updateDoc(doc.id, { label: old.label });
  if (hasChanges) notify({ tone: 'success', title: message(words.carriedOver, { name: doc.name }) });
}

/** For when the opened file is gone, usually because it was saved over. */
export async function goOnFromAnotherFile(from: DocumentId): Promise<void> {
  const [picked] = await pickFiles();
  if (!picked) return;
  const { file } = picked;
  await openOne(file.name, async (job) => {
    const doc = await openRef(file.name, { kind: 'blob', blob: file }, job);
    await goOnIn(doc, rootIdOf(from), job);
    return doc;
  });
}

/** An inner archive's changes stay with the opened file. That one's inner archives close with it. */
export async function closeDoc(id: DocumentId, { isCarriedOver = false } = {}): Promise<void> {
  // An import may run for minutes, and closing cancels it.
  if (outbox.draftsIn(id).length > 0) await outbox.settle(id);
  const [doc, store] = [docOf(id), await changeStore()];
  if (!doc) return;
  const isUnsaved =
    outbox.draftsIn(id).length > 0 || (!outerIdOf(id) && !isCarriedOver && unsavedCount(doc) > 0);
  const question = {
    title: message('close.title', { name: doc.label }),
    lines: [message(outerIdOf(id) ? words.dropsRefusedTyping : 'close.unsaved')],
    confirm: message('close.confirm'),
  };
  if (isUnsaved && !(await ask(question))) return;
  if (isUnsaved || isCarriedOver) await store.discard(doc.journalId);

  const isClosing = (other: DocumentId): boolean => `${other}/`.startsWith(`${id}/`);
  for (const each of allDocs()) if (isClosing(each.id)) endJobsOf(each.id);
  for (const [place] of outbox.draftsIn(id)) outbox.put(place, undefined);
  removeDocs((each) => isClosing(each.id));
  for (const { id: viewId, origin } of allDocs()) {
    if (!('members' in origin) || !origin.members.some(isClosing)) continue;
    const members = origin.members.filter((member) => !isClosing(member));
    await (origin.kind === 'merged' && members.length > 0 ? setLoadOrder(viewId, members) : closeDoc(viewId));
  }
  if (allDocs().length === 0) for (const pool of [readers, tableReader]) pool.releaseIdle();
  await callWorkspace('close', { id });
  store.release(doc.journalId);
  await listStoredChanges();
}

export async function setLoadOrder(id: DocumentId, members: DocumentId[]): Promise<void> {
  updateDoc(id, ({ revision, origin }) => ({
    origin: {
      kind: 'merged',
      members,
      leftOut:
        origin.kind === 'merged'
          ? [...origin.members, ...(origin.leftOut ?? [])].filter((member) => !members.includes(member))
          : [],
    },
    selection: new Set(),
    revision: revision + 1,
  }));
  await callWorkspace('merge', { id, order: members });
  await layOut(id);
}
