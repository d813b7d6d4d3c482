import { create } from 'zustand';
import { fail } from '../core/base/problems';
import { uniqueKey } from '../core/base/uniqueKey';
import type { DocumentId } from '../core/workspace/editedArchive';
import { message } from '../i18n';
import type { StoredChanges } from '../platform/changeStore';
import { changeStore } from './changeStore';
import { inTurn } from './commandQueue';
import { ask } from './dialogs';
import { docOf, updateDoc } from './documents';
import { runJob } from './jobs';
import { notify } from './notices';
import { settleEdits } from './typing';
import { words } from './words';
import { callWorkspace } from './workspace';

/** The changes that earlier visits left in this browser. */
export const useStoredChanges = create<{ records: StoredChanges[] }>(() => ({ records: [] }));

export async function listStoredChanges(): Promise<StoredChanges[]> {
  // A browser that refuses storage has nothing to offer. The first edit says so.
  const records = await changeStore()
    .then((store) => store.list())
    .catch(() => []);
  useStoredChanges.setState({ records });
  return records;
}

/** Finds out which stored changes were made to this very archive. */
export async function offerStoredChanges(id: DocumentId): Promise<void> {
  const size = docOf(id)?.summary?.archive?.fileSize;
  if (!(await listStoredChanges()).some((record) => record.size === size)) return;
  updateDoc(id, { fingerprint: await callWorkspace('fingerprint', { id }) });
}

/** Changes that were made meanwhile are not lost: they are offered in their turn. */
export async function restoreChanges(id: DocumentId, { recordId }: StoredChanges): Promise<void> {
  await runJob(
    { label: message(words.restoring), failure: message(words.restoreFailed), documentIds: [id] },
    async () => {
      await settleEdits(id);
      await inTurn(id, async () => {
        const [store, journalId, former] = [await changeStore(), uniqueKey(), docOf(id)!.journalId];
        if (!(await store.adopt(recordId, journalId))) fail(words.recordGone);
        await callWorkspace('restore', { id, journalId }).catch((error: unknown) => {
          store.release(journalId);
          throw error;
        });
        updateDoc(id, { journalId });
        store.release(former);
      }).finally(listStoredChanges);
    },
  );
}

/** Without a record, all of them. */
export async function forgetChanges(record?: StoredChanges): Promise<void> {
  const line = record ? message(words.forgetOneBody, { name: record.name }) : message(words.forgetAllBody);
  if (
    record?.unsaved !== 0 &&
    !(await ask({ title: message(words.forgetAll), lines: [line], confirm: message(words.forget) }))
  )
    return;
  await (await changeStore()).forget(record?.recordId);
  await listStoredChanges();
  if (!record) notify({ tone: 'success', title: message(words.forgotten) });
}
