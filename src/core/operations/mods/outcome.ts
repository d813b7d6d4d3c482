import type { FileProblem } from '../../base/job';
import { inEnglish, type Problem } from '../../base/problems';
import type { ChangeLine } from './changeLines';

/** What is there already, from the archive or an earlier mod, or what the later mod wants. */
export type Side = 'first' | 'last';

export interface Choices {
  /** By the conflicts' keys. */
  answers?: Readonly<Record<string, Side | undefined>>;
  /** For the conflicts that have no answer. */
  prefer?: Side;
}

export interface Clash {
  /** Empty for a text. */
  column: string;
  was?: string;
  first: string;
  last: string;
}

/** A change that found neither its old value nor its new one. */
export interface Conflict {
  /** Stays the same when the mods are tried again. */
  key: string;
  path: string;
  /** Absent where it is about the whole file, or a whole column. */
  row?: string;
  cells: Clash[];
  /** Where there is more to say than the two values. */
  reason?: Problem;
  /** The mod's change has no place, so either choice leaves it out. */
  isHomeless?: boolean;
  /** The earlier mod that the first side comes from. Absent for the archive. */
  heldBy?: string;
  chosen?: Side;
}

/** Notes a conflict, and says whether the mod gets its way. An open one is tried as if it did not. */
export type Settle = (id: string | number, conflict: Omit<Conflict, 'key' | 'path' | 'chosen'>) => boolean;

export function settlerOf(
  scope: string,
  path: string,
  { answers, prefer }: Choices,
  found: Conflict[],
): Settle {
  return (id, conflict) => {
    const key = `${scope}:${id}`;
    const chosen = answers?.[key] ?? prefer;
    found.push({ ...conflict, key, path, chosen });
    return chosen === 'last' && !conflict.isHomeless;
  };
}

export interface FileOutcome {
  path: string;
  action: 'added' | 'replaced' | 'deleted' | 'edited';
  /** Of an edited one. */
  lines: ChangeLine[];
}

export interface LeftText {
  where: string;
  text: string;
  /** Why the mod's translation of it was not used. */
  problem?: Problem;
}

/** What one mod does to the archive, after the mods before it. */
export interface ModOutcome {
  name: string;
  files: FileOutcome[];
  /** How many of its changes are there already. */
  present: number;
  conflicts: Conflict[];
  /** Its translations that have no place. */
  unplaced: LeftText[];
  /** Where it translates an earlier version: the texts that it does not reach. */
  untranslated: LeftText[];
  warnings: FileProblem[];
}

export const openConflicts = (outcomes: readonly ModOutcome[]): Conflict[] =>
  outcomes.flatMap(({ conflicts }) => conflicts.filter(({ chosen }) => !chosen));

/** The cause, and then each value that differs with whose it is. */
export function conflictInEnglish({ cells, reason, heldBy = 'the archive' }: Conflict, mod: string): string {
  const values = cells.map(({ column, was, first, last }) => {
    const sides = `${heldBy} has ${JSON.stringify(first)}, ${mod} has ${JSON.stringify(last)}`;
    return `${column && `${column}: `}${sides}${was === undefined ? '' : ` (was ${JSON.stringify(was)})`}`;
  });
  return [reason && inEnglish(reason), values.join('; ')].filter(Boolean).join(' ');
}

export const changeCountOf = ({ files }: ModOutcome): number =>
  files.reduce((sum, { lines }) => sum + (lines.length || 1), 0);
