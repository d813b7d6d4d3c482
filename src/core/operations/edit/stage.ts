import { joinPath, tidyPath } from '../../base/paths';
import { problem, type Problem } from '../../base/problems';
import { isSpecialName } from '../../containers/shared/naming';
import { isNameless, pathOf, type Item } from '../../contracts/item';
import { winnerOf, type Change, type Editable, type NewContent } from './changes';
import { collidingMoves } from './collisions';
import { FileStager, learnNames } from './fileStager';
import { words as pathWords } from './pathWords';
import { isClutter, newPathProblem, nothingStaged, type IncomingFile, type Staged } from './staged';

/** A path that exists, in any spelling, is replaced. */
export function stageAdd(target: Editable, folder: string, files: readonly IncomingFile[]): Staged {
  const paths = files.map((file) => tidyPath(joinPath(folder, file.path.normalize('NFC'))));
  learnNames(target.archive, paths);
  const stager = new FileStager(target);
  files.forEach((file, index) => {
    const path = paths[index];
    const place =
      (file.replaces === undefined ? winnerOf(target.itemsAt(path)) : target.item(file.replaces)) ?? path;
    if (isClutter(path) || isSpecialName(path)) stager.staged.ignored.push(file.path);
    else if (stager.claim(place, file.path)) stager.put(place, file);
  });
  return stager.staged;
}

export function stageReplace(target: Editable, item: Item, file: NewContent): Staged {
  const stager = new FileStager(target);
  // Replacing a deleted file brings it back, and its path may have been taken since.
  const blocked = item.change === 'deleted' && collidingMoves(target, new Map([[item, item.path]])).size > 0;
  if (isSpecialName(item.path)) stager.staged.ignored.push(item.path);
  else if (blocked)
    stager.staged.problems.push({
      path: item.path,
      problem: problem(pathWords.pathTaken, { path: item.path }),
    });
  else stager.put(item, file);
  return stager.staged;
}

function moveProblem(item: Item, path: string): Problem | undefined {
  if (isNameless(item)) return problem(pathWords.namelessCannotMove);
  if (isSpecialName(item.path)) return problem(pathWords.specialCannotMove);
  return newPathProblem(path);
}

export interface Move {
  id: number;
  path: string;
}

/** The moves are made all at once, so files can swap places. */
export function stageMoves(target: Editable, wanted: readonly Move[]): Staged {
  const destinations = new Map(wanted.map(({ id, path }) => [id, path]));
  learnNames(target.archive, [...destinations.values()].map(tidyPath));
  const staged = nothingStaged();
  const moves = new Map<Item, string>();
  for (const [id, path] of destinations) {
    const item = target.item(id);
    if (!item || item.change === 'deleted') continue;
    const objection = moveProblem(item, path);
    if (objection) staged.problems.push({ path: item.path, problem: objection });
    else if (tidyPath(path) !== item.path) moves.set(item, tidyPath(path));
  }
  const colliding = collidingMoves(target, moves);
  for (const [item, path] of moves) {
    if (colliding.has(item))
      staged.problems.push({ path: item.path, problem: problem(pathWords.pathTaken, { path }) });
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

export function stageRevert(target: Editable, items: readonly Item[]): Staged {
  const changed = items.filter((item) => item.change);
  const moves = new Map(changed.map((item) => [item, item.entry && pathOf(item.entry)]));
  const colliding = collidingMoves(target, moves);
  const staged = nothingStaged();
  for (const [item, path = item.path] of moves) {
    if (colliding.has(item))
      staged.problems.push({ path: item.path, problem: problem(pathWords.revertBlocked, { path }) });
    else staged.changes.push({ kind: 'revert', id: item.id });
  }
  return staged;
}
