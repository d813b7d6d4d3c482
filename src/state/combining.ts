import { message, t } from '../i18n';
import { show } from './browsing';
import { activate, allDocs, archiveDocs, isLoose, newDoc } from './documents';
import { runJob } from './jobs';
import { setLoadOrder } from './opening';
import { outbox } from './outbox';
import { callWorkspace } from './workspace';

/** Shows the open archives as one. They keep any order that the user chose; new ones go where their game loads them. */
export async function showMerged(): Promise<void> {
  const documentIds = archiveDocs()
    .filter((doc) => !isLoose(doc))
    .map(({ id }) => id);
  await runJob(
    { label: message('merged.job'), failure: message('merged.failed'), documentIds },
    async ({ options }) => {
      for (const id of documentIds) await outbox.settle(id);
      const members = (await callWorkspace('loadOrder', undefined)).filter((id) => documentIds.includes(id));
      for (const { id, origin } of allDocs()) {
        if (origin.kind !== 'merged') continue;
        activate(id);
        return setLoadOrder(
          id,
          members.filter((member) => !origin.leftOut?.includes(member)),
        );
      }
      const doc = newDoc(t('merged.name'), { kind: 'merged', members });
      await callWorkspace('merge', { id: doc.id, order: members }, options);
      await show(doc);
    },
  );
}
