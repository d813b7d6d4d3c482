import { isRecovered } from '../containers/shared/naming';
import { isItem, itemProblem, type ChangeKind, type Listed } from '../contracts/item';

export interface Tally {
  files: number;
  size: number;
  nameless: number;
  damaged: number;
  changes: Record<ChangeKind, number>;
  /** Names that the archive does not list itself. */
  recovered: number;
}

export function emptyTally(): Tally {
  const changes = { added: 0, replaced: 0, renamed: 0, deleted: 0 };
  return { files: 0, size: 0, nameless: 0, damaged: 0, recovered: 0, changes };
}

/** Counts a file in, or with a `sign` of -1 out again. One that is about to be deleted counts only as a change. */
export function count(tally: Tally, file: Listed, sign: number, isPending: boolean): void {
  const item = isItem(file) ? file : undefined;
  const entry = isItem(file) ? file.entry : file;
  if (item?.change) tally.changes[item.change] += sign;
  if (item?.change === 'deleted' && isPending) return;
  tally.files += sign;
  if (item ? itemProblem(item) : entry!.problem) tally.damaged += sign;
  else tally.size += sign * file.size;
  if (entry && entry.name === undefined) tally.nameless += sign;
  else if (entry && isRecovered(entry)) tally.recovered += sign;
}
