import { joinPath, pathKey, tidyPath } from '../../base/paths';
import { problem, type Problem } from '../../base/problems';
import { isSpecialName } from '../../containers/shared/naming';
import type { Archive } from '../../contracts/archive';
import { isNameless, pathOf, type Item } from '../../contracts/item';
import { applyChanges, type Change, type NewContent } from './changes';
import { collidingMoves } from './collisions';
import { FileStager, itemsByPath, learnNames } from './fileStager';
import { isClutter, newPathProblem, nothingStaged, type IncomingFile, type Staged } from './staged';
import { words as editWords } from './pathWords';

type Changes = readonly Change[];

function withIds(items: readonly Item[], ids: Iterable<number>): Item[] {
  const wanted = new Set(ids);
  return items.filter((item) => wanted.has(item.id));
}

/** A path that exists, in any spelling, is replaced. */
export function stageAdd(
  archive: Archive,
  changes: Changes,
  folder: string,
  files: readonly IncomingFile[],
): Staged {
  const paths = files.map((file) => tidyPath(joinPath(folder, file.path.normalize('NFC'))));
  learnNames(archive, paths);
  const existing = itemsByPath(applyChanges(archive, changes));
  const stager = new FileStager(archive, changes);
  files.forEach((file, index) => {
    const path = paths[index];
    const target = existing.get(pathKey(path)) ?? path;
    if (isClutter(path) || isSpecialName(path)) stager.staged.ignored.push(file.path);
    else if (stager.claim(target, file.path)) stager.put(target, file);
  });
  return stager.staged;
}

export function stageReplace(archive: Archive, changes: Changes, id: number, file: NewContent): Staged {
  const stager = new FileStager(archive, changes);
  const items = applyChanges(archive, changes);
  const [item] = withIds(items, [id]);
  if (!item) return stager.staged;
  // Replacing a deleted file brings it back, and its path may have been taken since.
  const blocked = item.change === 'deleted' && collidingMoves(items, new Map([[item, item.path]])).size > 0;
  if (isSpecialName(item.path)) stager.staged.ignored.push(item.path);
  else if (blocked)
    stager.staged.problems.push({
      path: item.path,
      problem: problem(editWords.pathTaken, { path: item.path }),
    });
  else stager.put(item, file);
  return stager.staged;
}

function moveProblem(item: Item, path: string): Problem | undefined {
  if (isNameless(item)) return problem(editWords.namelessCannotMove);
  if (isSpecialName(item.path)) return problem(editWords.specialCannotMove);
  return newPathProblem(path);
}

export interface Move {
  id: number;
  path: string;
}

/** The moves are made all at once, so files can swap places. */
export function stageMoves(archive: Archive, changes: Changes, wanted: readonly Move[]): Staged {
  const destinations = new Map(wanted.map(({ id, path }) => [id, path]));
  learnNames(archive, [...destinations.values()].map(tidyPath));

  const staged = nothingStaged();
  const items = applyChanges(archive, changes);
  const moves = new Map<Item, string>();
  for (const item of items) {
    const path = item.change === 'deleted' ? undefined : destinations.get(item.id);
    if (path === undefined) continue;
    const objection = moveProblem(item, path);
    if (objection) staged.problems.push({ path: item.path, problem: objection });
    else if (tidyPath(path) !== item.path) moves.set(item, tidyPath(path));
  }
  const colliding = collidingMoves(items, moves);
  for (const [item, path] of moves) {
    if (colliding.has(item))
      staged.problems.push({ path: item.path, problem: problem(editWords.pathTaken, { path }) });
    else staged.changes.push({ kind: 'rename', id: item.id, path });
  }
  return staged;
}

export function stageDelete(items: readonly Item[]): Staged {
  const changes = items
    .filter((item) => item.change !== 'deleted')
    .map(({ id }): Change => ({ kind: 'delete', id }));
  return { ...nothingStaged(), changes };
}

export function stageRevert(archive: Archive, changes: Changes, ids: Iterable<number>): Staged {
  const items = applyChanges(archive, changes);
  const changed = withIds(items, ids).filter((item) => item.change);
  const moves = new Map(changed.map((item) => [item, item.entry && pathOf(item.entry)]));
  const colliding = collidingMoves(items, moves);
  const staged = nothingStaged();
  for (const [item, path = item.path] of moves) {
    if (colliding.has(item))
      staged.problems.push({ path: item.path, problem: problem(editWords.revertBlocked, { path }) });
    else staged.changes.push({ kind: 'revert', id: item.id });
  }
  return staged;
}
