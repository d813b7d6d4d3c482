import { archiveDocs, isLoose, outerIdOf, pendingCount, unsavedCount, type Doc } from '../documents';
import { inBatchOrder } from '../namesakes';
import { outbox } from '../outbox';

/** Without the tabs that only show a zip or loose files. */
export const trueArchives = (): Doc[] => inBatchOrder(archiveDocs()).filter((doc) => !isLoose(doc));

/** Nor the archives inside others. */
export const openedFiles = (): Doc[] => trueArchives().filter((doc) => !outerIdOf(doc.id));

/** Those that were saved before are among them, in case that download was lost. An inner archive goes with its file. */
export const changedFiles = (): Doc[] =>
  inBatchOrder(archiveDocs()).filter(
    (doc) => !outerIdOf(doc.id) && pendingCount(doc) + unsavedCount(doc) + outbox.draftsIn(doc.id).length > 0,
  );
