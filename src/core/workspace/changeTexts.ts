import { groupBy } from '../base/groupBy';
import type { Job } from '../base/job';
import { fail, ReliquaryError } from '../base/problems';
import { typeOf, type Item } from '../contracts/item';
import type { PooledJob } from '../operations/jobs/job';
import type { TextChange } from '../operations/translate/textRows';
import { EditedArchive, type DocumentId } from './editedArchive';
import { newContent, type CommandOptions, type Edit } from './edits';
import { saveToBlob } from './saving';
import { openApart, textFilesOf } from './textFiles';
import { words } from './words';
import { Workspace } from './workspace';

async function repacked(
  workspace: Workspace,
  item: Item,
  changes: TextChange[],
  job: PooledJob,
): Promise<Edit> {
  const [apart, { id }] = await openApart(workspace.requestFor(item), job);
  await changeTexts(apart, { id, changes }, job);
  // Otherwise each edit would leave the last one's files behind as a gap.
  const blob = await saveToBlob(apart, { id, options: { compact: true } }, job);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return { kind: 'replace', file: item.id, content: { ...newContent(bytes), origin: 'typed' } };
}

async function editsFor(
  workspace: Workspace,
  opened: EditedArchive,
  changes: TextChange[],
  job: PooledJob,
): Promise<Edit[]> {
  const { files, inner } = await textFilesOf(workspace, opened);
  const edits: Edit[] = [];
  for (const [label, own] of groupBy(changes, ({ path }) => path[0])) {
    if (label === '') edits.push({ kind: 'title', title: own[0].text });
    else if (inner.has(label)) {
      const inside = own.map((change) => ({ ...change, path: change.path.slice(1) }));
      edits.push(await repacked(workspace, inner.get(label)!, inside, job));
    } else {
      const item = files.get(label) ?? fail(words.fileGone);
      edits.push({ kind: 'content', file: item.id, type: typeOf(item), edit: { kind: 'texts', texts: own } });
    }
  }
  return edits;
}

/** Gives places of `listTexts` other texts, as one step to undo. */
export function changeTexts(
  workspace: Workspace,
  { id, changes, ...options }: { id: DocumentId; changes: TextChange[] } & CommandOptions,
  job?: Job,
): Promise<void> {
  return workspace.changing(id, async (opened) => {
    const pooled = workspace.pooled(job);
    const edits = await editsFor(workspace, opened, changes, pooled);
    const [refusal] = (await opened.carryOut({ kind: 'several', edits }, options, pooled)).problems;
    if (refusal) throw new ReliquaryError(refusal.problem);
  });
}
