import { inEnglish } from '../core/base/problems';
import type { Mod } from '../core/operations/mods/mod';
import {
  changeCountOf,
  conflictInEnglish,
  openConflicts,
  type ModOutcome,
  type Side,
} from '../core/operations/mods/outcome';
import type { DocumentId } from '../core/workspace/editedArchive';
import { modSourceAt } from './modSource';
import { jobs } from './openArchives';
import { attempt, counted, printFailure, printNotice, terminalJob } from './terminal';

function tell({ name, conflicts, unplaced, untranslated, warnings }: ModOutcome): void {
  for (const conflict of conflicts) {
    const { path, row, chosen, isHomeless } = conflict;
    const parts = [path, ...(row ? [row] : []), conflictInEnglish(conflict, name)];
    const verdict = isHomeless ? 'left out' : chosen === 'last' ? 'took the last' : 'kept the first';
    printNotice(chosen ? verdict : 'conflict', name, ...parts);
  }
  for (const { where, text, problem } of unplaced)
    printNotice('left out', name, where, text, inEnglish(problem!));
  for (const { where, text } of untranslated) printNotice('untranslated', where, text);
  for (const { path, problem } of warnings) printNotice('warning', name, path, inEnglish(problem));
}

function summaryOf(outcome: ModOutcome): string {
  const { name, present, conflicts, unplaced, untranslated } = outcome;
  return [
    `${name}: made ${counted(changeCountOf(outcome), 'change')}`,
    present > 0 && `${present} there already`,
    conflicts.length > 0 && `${counted(conflicts.length, 'conflict')} settled`,
    unplaced.length > 0 && `${counted(unplaced.length, 'text')} without a place`,
    untranslated.length > 0 && `${untranslated.length} untranslated`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Resolves with what each did, in words, or with nothing where one was refused or a conflict is open. */
export async function applyMods(
  paths: readonly string[],
  id: DocumentId,
  prefer?: Side,
): Promise<string[] | undefined> {
  const mods: Mod[] = [];
  for (const path of paths) {
    const mod = await attempt(path, () =>
      jobs.readMod({ ...modSourceAt(path), name: path }, terminalJob('reading')),
    );
    if (mod) mods.push(mod);
  }
  if (mods.length < paths.length) return undefined;
  const { mods: outcomes = [] } = await jobs.edit(
    { id, command: { kind: 'mods', mods, prefer } },
    terminalJob('merging'),
  );
  outcomes.forEach(tell);
  const { length } = openConflicts(outcomes);
  if (length === 0) return outcomes.map(summaryOf);
  return void printFailure(
    `${counted(length, 'conflict')}. --prefer first keeps what the base or an earlier mod has, and --prefer last takes the later mod’s.`,
  );
}
