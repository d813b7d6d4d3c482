import { pathKey } from '../base/paths';
import { hasContent, itemContent, pathOf, type Item } from '../contracts/item';
import type { PathChange, UpkeepContext } from '../contracts/upkeep';
import { applyChanges, editedItem } from '../operations/edit/changes';
import { itemsByPath } from '../operations/edit/fileStager';
import { resolverOver } from '../operations/files/openRequest';
import { readAsset } from '../operations/files/readAsset';
import type { PooledJob } from '../operations/jobs/job';
import { beforeTyping } from './beforeTyping';
import { emptyReport, newContent, type Edit, type EditReport } from './edits';
import type { Editable } from './editable';
import { stageEdit } from './staging';

const presentPath = (item?: Item): string | undefined => (item && hasContent(item) ? item.path : undefined);

function pendingPathChanges({ archive, history }: Editable): PathChange[] {
  return applyChanges(archive, history.changes)
    .filter(({ change }) => change)
    .map((item) => ({ from: item.entry && pathOf(item.entry), to: presentPath(item) }))
    .filter(({ from, to }) => from !== to);
}

function pathChangesUnderWay({ archive, history }: Editable): PathChange[] {
  return Array.from(history.stepUnderWay.files, ([id, { before, after }]) => ({
    from: presentPath(editedItem(archive, id, before)),
    to: presentPath(editedItem(archive, id, after)),
  })).filter(({ from, to }) => from !== to);
}

/** It collects its writes in `edits`, and never brings back a file that the user has deleted or `moved`. */
function contextFor(
  { archive, history, locate }: Editable,
  moved: PathChange[],
  edits: Edit[],
): UpkeepContext {
  const resolve = resolverOver(async (wanted) => (await locate(wanted)).filter((file) => !file.isElsewhere));
  const itemAt = (path: string): Item | undefined =>
    itemsByPath(applyChanges(archive, history.changes)).get(pathKey(path));
  return {
    resolve,
    async original(path) {
      // It may give a nameless file its name.
      await resolve(path);
      const item = itemAt(path);
      const earlier = item && beforeTyping(item, history);
      return earlier && readAsset(itemContent(earlier));
    },
    write(path, bytes) {
      const item = itemAt(path);
      if ((item && !hasContent(item)) || moved.some(({ from = '' }) => pathKey(from) === pathKey(path)))
        return;
      if (bytes)
        edits.push({ kind: 'add', folder: '', files: [{ path, ...newContent(bytes), origin: 'typed' }] });
      else if (item) edits.push({ kind: 'revert', files: [item.id] });
    },
  };
}

/** Adds to the step under way what the game's own records need after `edit`, such as a list of imported files. */
export async function stageUpkeep(
  target: Editable,
  edit: Edit,
  report: EditReport,
  job: PooledJob,
): Promise<void> {
  const { archive, history } = target;
  if (!archive.game.upkeep) return;
  const moved = pathChangesUnderWay(target);
  const isRetitled = edit.kind === 'title' && history.stepUnderWay.title !== undefined;
  if (moved.length === 0 && !isRetitled) return;
  const upkeep = (await archive.game.upkeep()).default;
  const edits: Edit[] = [];
  const context = contextFor(target, moved, edits);
  if (isRetitled) await upkeep.afterTitleChange(history.title, context);
  else await upkeep.afterPathChanges(pendingPathChanges(target), context);
  // The user's report counts only what they asked for.
  const own = emptyReport();
  await stageEdit(target, { kind: 'several', edits }, own, job);
  report.problems = report.problems.concat(own.problems);
}
