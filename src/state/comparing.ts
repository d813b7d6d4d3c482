import { message } from '../i18n';
import { layOut, show } from './browsing';
import { activeDoc, docOf, newDoc, updateDoc, useDocuments, type DocumentId } from './documents';
import { runJob, type JobHandle, type JobSpec } from './jobs';
import { waitForNames } from './names';
import { outbox } from './outbox';
import { callWorkspace } from './workspace';

const specFor = (documentIds: DocumentId[]): JobSpec => ({
  label: message('compare.job'),
  failure: message('compare.failed'),
  documentIds,
});

const revisionOf = (members: DocumentId[]): string => members.map((id) => docOf(id)?.revision).join();

/** For each comparison, the revisions of its archives when it was last begun. */
const begunAt = new Map<DocumentId, string>();

async function compare(id: DocumentId, members: DocumentId[], job: JobHandle): Promise<void> {
  for (const member of members) await outbox.settle(member);
  begunAt.set(id, revisionOf(members));
  await callWorkspace('compare', { id, members }, job.options);
}

/** Takes in the changes made to its archives since. Any other kind of tab is left alone. */
export async function renewComparison(id: DocumentId, job: JobHandle): Promise<void> {
  const origin = docOf(id)?.origin;
  if (origin?.kind !== 'comparison') return;
  updateDoc(id, { outdated: true });
  await compare(id, origin.members, job);
  updateDoc(id, ({ revision }) => ({ revision: revision + 1, outdated: false }));
  await layOut(id);
}

export function compareAgain(id: DocumentId): Promise<void> {
  return runJob({ ...specFor([id]), background: true }, (job) => renewComparison(id, job));
}

/** Comparing after every edit would slow the editing, so a comparison catches up when it is on show. */
useDocuments.subscribe(() => {
  const doc = activeDoc();
  if (doc?.origin.kind !== 'comparison') return;
  const revision = revisionOf(doc.origin.members);
  if (begunAt.get(doc.id) === revision || !doc.origin.members.every(docOf)) return;
  begunAt.set(doc.id, revision);
  void compareAgain(doc.id);
});

export async function compareDocs(members: [before: DocumentId, after: DocumentId]): Promise<void> {
  await runJob(specFor(members), async (job) => {
    await waitForNames(members, job);
    const doc = newDoc(members.map((id) => docOf(id)?.label).join(' → '), { kind: 'comparison', members });
    await compare(doc.id, members, job);
    await show(doc);
  });
}
