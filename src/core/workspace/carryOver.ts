import type { FileProblem, Job } from '../base/job';
import { problem } from '../base/problems';
import { applyName } from '../containers/shared/naming';
import { hasContent } from '../contracts/item';
import { editedItem } from '../operations/edit/changes';
import { learnNames } from '../operations/edit/fileStager';
import type { Move } from '../operations/edit/stage';
import type { IncomingFile } from '../operations/edit/staged';
import type { DocumentId } from './editedArchive';
import type { Edit, EditReport } from './edits';
import { storedTitleOf } from './staging';
import { words } from './words';
import { Workspace } from './workspace';

/**
 * Makes one archive's pending changes again in another, by path, as one step. It is for going on from a
 * saved file once the opened one is gone.
 */
export async function carryOver(
  workspace: Workspace,
  { from, to }: { from: DocumentId; to: DocumentId },
  job?: Job,
): Promise<EditReport> {
  const [source, target] = [workspace.archive(from), workspace.archive(to)];
  const { archive, history } = source;
  await source.inTurn(async () => undefined);
  for (const { rawName, nameSource } of archive.entries)
    if (rawName) applyName(target.archive, rawName, nameSource === 'listfile' ? 'otherArchive' : nameSource!);
  const isTheSave = target.archive.source.size === source.savedSize;
  const ids = new Set(history.changes.map(({ id }) => id).filter((id) => !isTheSave || !history.isSaved(id)));
  const pairs = Array.from(ids, (id) => ({
    before: editedItem(archive, id, (isTheSave && history.saved.states.get(id)) || []),
    now: source.item(id),
  }));
  learnNames(
    target.archive,
    pairs.flatMap(({ before }) => before?.path ?? []),
  );
  target.revision++;

  const [deleted, moves, replaced, added]: [number[], Move[], Edit[], IncomingFile[]] = [[], [], [], []];
  const lost: FileProblem[] = [];
  for (const { before, now } of pairs) {
    const present = before && hasContent(before) ? target.listing.itemAt(before.path) : undefined;
    if (!now || now.change === 'deleted') {
      if (present) deleted.push(present.id);
      continue;
    }
    const { path, content, size, modified } = now;
    if (present && present.path !== path) moves.push({ id: present.id, path });
    if (content && present)
      replaced.push({ kind: 'replace', file: present.id, content: { content, size, modified } });
    else if (content) added.push({ path, content, size, modified });
    else if (!present || before?.content) lost.push({ path, problem: problem(words.originalGone) });
  }
  const edits: Edit[] = [
    { kind: 'delete', files: deleted },
    { kind: 'move', moves },
    ...replaced,
    { kind: 'add', folder: '', files: added },
  ];
  const title = history.title ?? storedTitleOf(archive);
  if (title !== undefined && storedTitleOf(target.archive) !== undefined)
    edits.push({ kind: 'title', title });
  const report = await workspace.edit(to, { kind: 'several', edits }, {}, job);
  return { ...report, problems: report.problems.concat(lost) };
}
