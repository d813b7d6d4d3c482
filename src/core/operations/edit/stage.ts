import { joinPath, pathKey, tidyPath } from '../../base/paths';
import { problem, type Problem } from '../../base/problems';
import { isSpecialName } from '../../containers/shared/naming';
import { isNameless, pathOf, type Item } from '../../contracts/item';
import { winnerOf, type Change, type Editable } from './changes';
import { FileStager, learnNames } from './fileStager';
import { words as pathWords } from './pathWords';
import { isClutter, newPathProblem, nothingStaged, type IncomingFile, type Staged } from './staged';

/** One name can be held once per locale. */
const placeOf = (item: Item, path: string): string => `${item.entry?.locale ?? 0}:${pathKey(path)}`;

/** Duplicates that the archive came with may go on sharing a place. */
const originOf = (item: Item): string | number => (item.entry ? placeOf(item, pathOf(item.entry)) : item.id);

/** Of moves made all at once, those that would land on another file. An undefined path takes the item away. */
function collidingMoves(target: Editable, moves: ReadonlyMap<Item, string | undefined>): Set<Item> {
  const arrivals = new Map<string, Item[]>();
  const colliding = new Set<Item>();
  for (const [item, path] of moves) {
    if (path === undefined) continue;
    const place = placeOf(item, path);
    const earlier = arrivals.get(place);
    if (!earlier) arrivals.set(place, [item]);
    else if (originOf(earlier[0]) === originOf(item)) earlier.push(item);
    else colliding.add(item);
  }

  // An item that is refused stays where it is, and may then be in the way of another.
  const moving = new Set(Array.from(moves.keys(), ({ id }) => id));
  const staying = [...new Set(moves.values())]
    .flatMap((path) => (path === undefined ? [] : target.itemsAt(path)))
    .filter(({ id }) => !moving.has(id))
    .concat([...colliding]);
  for (const item of staying) {
    if (item.change === 'deleted') continue;
    for (const arrival of arrivals.get(placeOf(item, item.path)) ?? []) {
      if (colliding.has(arrival) || originOf(arrival) === originOf(item)) continue;
      colliding.add(arrival);
      staying.push(arrival);
    }
  }
  return colliding;
}

/** A path that exists, in any spelling, is replaced. */
export function stageAdd(target: Editable, folder: string, files: readonly IncomingFile[]): Staged {
  const paths = files.map((file) => tidyPath(joinPath(folder, file.path.normalize('NFC'))));
  learnNames(target.archive, paths);
  const stager = new FileStager(target);
  files.forEach((file, index) => {
    const path = paths[index];
    const place =
      (file.replaces === undefined ? winnerOf(target.itemsAt(path)) : target.item(file.replaces)) ?? path;
    if ((typeof place === 'string' && isClutter(path)) || isSpecialName(path))
      stager.staged.ignored.push(file.path);
    else if (stager.claim(place, file.path)) stager.put(place, file);
  });
  return stager.staged;
}

/** Replacing a deleted file brings it back, and its path may have been taken since. */
export function replaceProblem(target: Editable, item: Item): Problem | undefined {
  const isBlocked =
    item.change === 'deleted' && collidingMoves(target, new Map([[item, item.path]])).size > 0;
  return isBlocked ? problem(pathWords.pathTaken, { path: item.path }) : undefined;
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
