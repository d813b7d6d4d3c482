import { create } from 'zustand';
import { firstFew } from '../core/base/paths';
import { Queue } from '../core/base/queue';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { RestoreReport } from '../core/workspace/restoring';
import { message } from '../i18n';
import type { StoredChanges } from '../platform/changeStore';
import { ask } from './dialogs';
import { archiveDocs, docOf, outerIdOf, type Doc } from './documents';
import { runJob, type JobHandle } from './jobs';
import { waitForNames } from './names';
import { notify } from './notices';
import { outbox } from './outbox';
import { words } from './words';
import { callWorkspace, changeStore } from './workspace';

type Offer = StoredChanges & { isSave: boolean; savedBy?: string };

/** The changes that earlier visits and other tabs left in this browser. By opened file, those that it could take. */
export const useStoredChanges = create<{
  records: StoredChanges[];
  offers: Record<DocumentId, Offer[] | undefined>;
}>(() => ({
  records: [],
  offers: {},
}));

const listings = new Queue();
let isListening = false;

export function listStoredChanges(): Promise<void> {
  return listings.run(async () => {
    // A browser that refuses storage has nothing to offer. The first edit says so.
    const records = await changeStore()
      .then((store) => store.list())
      .catch(() => []);
    const offers: Record<DocumentId, Offer[] | undefined> = {};
    for (const { id } of records.length > 0 ? archiveDocs().filter((doc) => !outerIdOf(doc.id)) : []) {
      const fitting = await callWorkspace('restorable', { id, records }).catch(() => []);
      offers[id] = fitting.map((fit) => ({
        ...records.find(({ recordId }) => recordId === fit.recordId)!,
        ...fit,
      }));
    }
    useStoredChanges.setState({ records, offers });
    if (!isListening)
      (await import('./storing')).otherTabs.addEventListener('message', () => void listStoredChanges());
    isListening = true;
  });
}

/** Resolves with whether all of them arrived. Where a file is changed on both sides, the user decides. */
async function takeChanges(
  id: DocumentId,
  source: { recordId: string; savedBy?: string; anywhere?: boolean },
  job: JobHandle,
): Promise<boolean> {
  const restore = (overwrite: boolean): Promise<RestoreReport> =>
    outbox.inTurn(id, () => callWorkspace('restore', { ...source, id, overwrite }, job.options));
  await outbox.settle(id);
  await waitForNames([id], job);
  let { heldBack, problems } = await restore(false);
  const line = message(words.bothChangedBody, { paths: firstFew(heldBack) });
  if (
    heldBack.length > 0 &&
    (await ask({ title: message(words.bothChanged), lines: [line], confirm: message(words.useStored) }))
  )
    ({ heldBack, problems } = await restore(true));
  if (problems.length > 0)
    notify({
      tone: 'error',
      title: message(words.notAllRestored),
      lists: [{ heading: message('edit.refused'), files: problems }],
    });
  return heldBack.length + problems.length === 0;
}

export async function restoreChanges(id: DocumentId, { recordId, savedBy }: Offer): Promise<void> {
  await runJob(
    { label: message(words.restoring), failure: message(words.restoreFailed), documentIds: [id] },
    async (job) => {
      const [isWhole, store] = [await takeChanges(id, { recordId, savedBy }, job), await changeStore()];
      // Changes that were added to others are in this file's own record now.
      const isLeftOver = (await store.list()).some(
        (record) => record.recordId === recordId && !record.isInOtherTab,
      );
      if (isWhole && isLeftOver && store.isStored(docOf(id)!.journalId)) await store.forget(recordId);
    },
  );
  await listStoredChanges();
}

/** The files whose latest offer fits no other open file: copies of one archive are all offered the same changes. */
export function plainOffers(offers: Record<DocumentId, Offer[] | undefined>): [DocumentId, Offer][] {
  const open = archiveDocs().flatMap(({ id }) => (offers[id]?.length ? { id, fitting: offers[id] } : []));
  return open.flatMap(({ id, fitting: [offer] }): [DocumentId, Offer][] => {
    const takers = open.filter(({ fitting }) => fitting.some(({ recordId }) => recordId === offer.recordId));
    return takers.length === 1 && !offer.isInOtherTab ? [[id, offer]] : [];
  });
}

export async function restoreAll(): Promise<void> {
  for (const [id, offer] of plainOffers(useStoredChanges.getState().offers)) await restoreChanges(id, offer);
}

/** Takes one opened file's changes to another, such as the save that has overwritten it. */
export const carryChanges = (from: Doc, to: DocumentId, job: JobHandle): Promise<boolean> =>
  takeChanges(to, { recordId: from.journalId, anywhere: true }, job);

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
