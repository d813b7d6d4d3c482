import { message, t } from '../i18n';
import { layOut } from './browsing';
import {
  activate,
  addDoc,
  allDocs,
  archiveDocs,
  docOf,
  newDoc,
  type Doc,
  type DocumentId,
} from './documents';
import { runJob } from './jobs';
import { waitForNames } from './names';
import { setLoadOrder } from './opening';
import { callWorkspace } from './workspace';

async function show(doc: Doc): Promise<void> {
  addDoc(doc);
  activate(doc.id);
  await layOut(doc.id);
}

/** Shows every open archive as one, in the order in which their game loads them. */
export async function showMerged(): Promise<void> {
  const { defaultLoadOrder } = await import('../core/operations/merge/loadOrder');
  const archives = archiveDocs();
  const order = defaultLoadOrder(
    archives.map(({ name, summary }) => ({ fileName: name, game: summary?.archive?.game ?? '' })),
  );
  const members = order.map((index) => archives[index].id);
  await runJob(
    { label: message('merged.job'), failure: message('merged.failed'), documentIds: members },
    async ({ options }) => {
      const existing = allDocs().find(({ origin }) => origin.kind === 'merged');
      if (existing) {
        activate(existing.id);
        return setLoadOrder(existing.id, members);
      }
      const doc = newDoc(t('merged.name'), { kind: 'merged', members });
      await callWorkspace('merge', { id: doc.id, order: members }, options);
      await show(doc);
    },
  );
}

export async function compareDocs(members: [before: DocumentId, after: DocumentId]): Promise<void> {
  await runJob(
    { label: message('compare.job'), failure: message('compare.failed'), documentIds: members },
    async (job) => {
      await waitForNames(members, job);
      const doc = newDoc(members.map((id) => docOf(id)?.name).join(' → '), { kind: 'comparison', members });
      await callWorkspace('compare', { id: doc.id, members }, job.options);
      await show(doc);
    },
  );
}
