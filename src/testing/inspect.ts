import { listedEntries } from '../core/contracts/archive';
import { openArchive } from '../core/operations/open/openArchive';
import { toProblem } from '../core/base/problems';
import { readEntry } from './archives';
import { sha256 } from './corpus';

export const openFrom = (source) => openArchive({ kind: 'local', source });

/** The code and values of the problem that a promise is rejected with; undefined if it is fulfilled. */
export const problemOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => ({ code: toProblem(error).code, values: toProblem(error).values }),
  );

export const codesOf = (problems) => problems.map(({ code }) => code);

/** The hash of an entry's content, or the code of the problem that reading it runs into. */
export const outcomeOf = (archive, entry) =>
  readEntry(archive, entry).then(sha256, (error) => toProblem(error).code);

/** The outcome of each listed file by its name, without the archive's own books. Nameless ones are under "?". */
export async function outcomesByName(archive) {
  const outcomes = {};
  for (const entry of listedEntries(archive)) {
    if (entry.nameSource === 'builtin' && entry.name.startsWith('(')) continue;
    outcomes[entry.name ?? '?'] = entry.problem?.code ?? (await outcomeOf(archive, entry));
  }
  return outcomes;
}

/** What `outcomesByName` gives for fixture files that all read well. */
export const hashesByName = (files) =>
  Object.fromEntries(files.map(({ name, data = '' }) => [name, sha256(data)]));
