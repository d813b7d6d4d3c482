import { baseName, folderOf } from '../core/base/paths';
import type { SaveOptions } from '../core/contracts/saveTypes';
import type { SourceRef } from '../core/contracts/sourceRef';
import type { FileHandle } from '../core/workspace/describing';
import { message } from '../i18n';
import type { Reopening } from '../platform/changeStore';
import { layOut } from './browsing';
import { changeStore } from './changeStore';
import { ask } from './dialogs';
import {
  activate,
  addDoc,
  allDocs,
  docOf,
  newDoc,
  unsavedCount,
  updateDoc,
  useDocuments,
  type Doc,
  type DocumentId,
} from './documents';
import { endJobsOf, runJob, type JobHandle } from './jobs';
import { recoverNames } from './names';
import { notify } from './notices';
import { readers, tableReader } from './readers';
import { noteRecent } from './recent';
import { listStoredChanges, offerStoredChanges } from './restoring';
import { sendAllTyping, settleEdits, setTyping, typingIn } from './typing';
import { callWorkspace } from './workspace';

interface OpenOptions {
  reopening?: Reopening;
  /** The file of an open archive that it is. */
  inside?: { id: DocumentId; file: number };
  saveOptions?: Partial<SaveOptions>;
  folder?: string;
}

export async function openRef(
  name: string,
  ref: SourceRef,
  { options, update }: JobHandle,
  { reopening, inside, saveOptions = {}, folder }: OpenOptions = {},
): Promise<Doc> {
  const url = reopening && 'url' in reopening ? reopening.url : undefined;
  const from = folder ?? (url ? folderOf(url.replace(/^\w+:\/\/|\?.*/g, '')) : docOf(inside?.id)?.label);
  const doc = { ...newDoc(name, { kind: 'archive', ref, url, inside }, from), saveOptions };
  const { id, journalId } = doc;
  await callWorkspace('open', { id, ref, name, journalId, inside, saveOptions }, options);
  if (reopening) (await changeStore()).noteReopening(journalId, reopening);
  // The tab can be used from here on, before the search for its names has begun.
  update(({ naming = [] }) => ({ naming: [...naming, doc.id] }));
  addDoc(doc);
  await layOut(doc.id);
  await offerStoredChanges(doc.id);
  if (url) void noteRecent([docOf(doc.id) ?? doc]);
  const faults = docOf(doc.id)?.summary?.archive?.faults ?? [];
  if (faults.length > 0)
    notify({ tone: 'error', title: message('open.damaged', { name }), lines: [...faults] });
  return doc;
}

/** Runs a job that opens one archive, then shows it and looks for its names. */
export function openOne(
  name: string,
  open: (job: JobHandle) => Promise<Doc | undefined>,
  retry?: () => unknown,
): Promise<Doc | undefined> {
  return runJob(
    { label: message('open.job', { name }), failure: message('open.failed', { name }), retry },
    async (job) => {
      const doc = await open(job);
      if (doc) {
        activate(doc.id);
        recoverNames([doc.id]);
      }
      return doc;
    },
  );
}

export function openNested({ documentId, id: file, path, content }: FileHandle): Promise<unknown> {
  const inside = docOf(documentId)?.origin.kind === 'archive' ? { id: documentId, file } : undefined;
  return openOne(baseName(path), (job) => openRef(baseName(path), content, job, { inside }));
}

export async function closeDoc(id: DocumentId): Promise<void> {
  const doc = docOf(id);
  if (!doc) return;
  const outerId = doc.origin.kind === 'archive' ? doc.origin.inside?.id : undefined;
  // An import may run for minutes, and closing cancels it.
  if (typingIn(id).length > 0) await sendAllTyping(id);
  if (outerId !== undefined && docOf(outerId)) await settleEdits(outerId);
  const store = await changeStore();
  if (unsavedCount(docOf(id) ?? doc) > 0 || typingIn(id).length > 0) {
    const question = {
      title: message('close.title', { name: doc.label }),
      lines: [message('close.unsaved')],
      confirm: message('close.confirm'),
    };
    if (!(await ask(question))) return;
    await store.discard(doc.journalId);
  }
  endJobsOf(id);
  for (const { file } of typingIn(id)) setTyping(file, undefined);
  useDocuments.setState(({ documents, activeId }) => {
    const rest = documents.filter((other) => other.id !== id);
    const neighbour =
      rest[
        Math.min(
          documents.findIndex((other) => other.id === id),
          rest.length - 1,
        )
      ];
    return { documents: rest, activeId: activeId === id ? neighbour?.id : activeId };
  });

  for (const { id: viewId, origin } of allDocs()) {
    if (!('members' in origin) || !origin.members.includes(id)) continue;
    const members = origin.members.filter((member) => member !== id);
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
