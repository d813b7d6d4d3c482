import { pathKey } from '../../base/paths';
import { problem } from '../../base/problems';
import { isAscii } from '../../base/text';
import { applyName } from '../../containers/shared/naming';
import type { Archive } from '../../contracts/archive';
import type { Item } from '../../contracts/item';
import type { Editable, NewContent } from './changes';
import { words as editWords } from './pathWords';
import { newPathProblem, nothingStaged } from './staged';

/** A file that arrives under a nameless entry's true name shows what that entry is called. */
export function learnNames(archive: Archive, paths: readonly string[]): void {
  for (const path of paths.filter(isAscii)) applyName(archive, path.replaceAll('/', '\\'), 'manual');
}

/** Collects adds and replaces, and sees that no path gets two files. */
export class FileStager {
  readonly staged = nothingStaged();
  private readonly claimed = new Map<number | string, string>();

  constructor(private readonly archive: Editable) {}

  /** False, with a message, where an earlier file of this batch is meant for the same place. */
  claim(target: Item | string, shownPath: string): boolean {
    const key = typeof target === 'string' ? pathKey(target) : target.id;
    const other = this.claimed.get(key);
    if (other === undefined) this.claimed.set(key, shownPath);
    else this.staged.problems.push({ path: shownPath, problem: problem(editWords.sameFileTwice, { other }) });
    return other === undefined;
  }

  /** `target` is an item to replace, or the path of a new file. */
  put(target: Item | string, { content, size, modified, author, isExact, stamps }: NewContent): void {
    const file = { content, size, modified, author, isExact, stamps };
    const { changes, problems } = this.staged;
    if (typeof target !== 'string') {
      changes.push({ kind: 'replace', id: target.id, ...file });
      return;
    }
    const objection = newPathProblem(target);
    if (objection) problems.push({ path: target, problem: objection });
    else changes.push({ kind: 'add', id: this.archive.newId(), path: target, ...file });
  }
}
