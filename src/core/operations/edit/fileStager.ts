import { pathKey } from '../../base/paths';
import { problem } from '../../base/problems';
import { isAscii } from '../../base/text';
import { applyName } from '../../containers/shared/naming';
import type { Archive } from '../../contracts/archive';
import type { Item } from '../../contracts/item';
import { firstFreeId, type Change, type NewContent } from './changes';
import { newPathProblem, nothingStaged } from './staged';
import { words as editWords } from './pathWords';

/** A file that arrives under a nameless entry's true name shows what that entry is called. True if any did. */
export function learnNames(archive: Archive, paths: readonly string[]): boolean {
  if (archive.entries.every((entry) => entry.name !== undefined)) return false;
  const names = paths.filter(isAscii).map((path) => path.replaceAll('/', '\\'));
  return names.flatMap((name) => applyName(archive, name, 'manual')).length > 0;
}

/** By path key: the item that the game would get, or failing that a deleted one. */
export function itemsByPath(items: readonly Item[]): Map<string, Item> {
  const merit = (item: Item): number => (item.change === 'deleted' ? 0 : item.entry?.shadowed ? 1 : 2);
  const byPath = new Map<string, Item>();
  for (const item of items) {
    const key = pathKey(item.path);
    const other = byPath.get(key);
    if (!other || merit(item) > merit(other)) byPath.set(key, item);
  }
  return byPath;
}

/** Collects adds and replaces, and sees that no path gets two files. */
export class FileStager {
  readonly staged = nothingStaged();
  private readonly claimed = new Map<number | string, string>();
  private nextId: number;

  constructor(archive: Archive, changes: readonly Change[]) {
    this.nextId = firstFreeId(archive, changes);
  }

  /** False, with a message, where an earlier file of this batch is meant for the same place. */
  claim(target: Item | string, shownPath: string): boolean {
    const key = typeof target === 'string' ? pathKey(target) : target.id;
    const other = this.claimed.get(key);
    if (other === undefined) this.claimed.set(key, shownPath);
    else this.staged.problems.push({ path: shownPath, problem: problem(editWords.sameFileTwice, { other }) });
    return other === undefined;
  }

  /** `target` is an item to replace, or the path of a new file. */
  put(target: Item | string, { content, size, modified, origin }: NewContent): void {
    const { changes, problems } = this.staged;
    if (typeof target !== 'string') {
      changes.push({ kind: 'replace', id: target.id, content, size, modified, origin });
      return;
    }
    const objection = newPathProblem(target);
    if (objection) problems.push({ path: target, problem: objection });
    else changes.push({ kind: 'add', id: this.nextId++, path: target, content, size, modified, origin });
  }
}
