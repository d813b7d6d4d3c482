import { message } from '../i18n';
import { pickFiles } from '../platform/pickedFiles';
import { docOf, updateDoc, type DocumentId } from './documents';
import { notify } from './notices';
import { openOne, openRef } from './opening';
import { words } from './words';
import { callWorkspace } from './workspace';

/** For when the opened file is gone, usually because it was saved over. */
export async function goOnFromAnotherFile(from: DocumentId): Promise<void> {
  const [picked] = await pickFiles();
  if (!picked) return;
  const { file } = picked;
  await openOne(file.name, async (job) => {
    const doc = await openRef(file.name, { kind: 'blob', blob: file }, job);
    updateDoc(doc.id, { saveOptions: docOf(from)!.saveOptions });
    const { problems } = await callWorkspace('carryOver', { from, to: doc.id }, job.options);
    notify({
      tone: problems.length > 0 ? 'error' : 'success',
      title: message(words.carriedOver, { name: file.name }),
      lists: [{ heading: message('edit.refused'), files: problems }],
    });
    return doc;
  });
}
