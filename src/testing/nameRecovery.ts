import { listedEntries } from '../core/contracts/archive';
import { isSpecialName } from '../core/containers/shared/naming';
import { recoverNames } from '../core/operations/names/recover';
import { testJob } from './archives';

/** Runs recovery to its end and returns what it reported. */
export async function recover(archive, lists = [], job = testJob()) {
  const found = [];
  await recoverNames(archive, { lists }, job, (names) => found.push(...names));
  return found;
}

export const namedCount = (archive) => listedEntries(archive).filter((entry) => entry.name).length;

/** Leaves the archive as if it had no listfile, and returns the entries that lost their names. */
export function forgetListfile(archive) {
  const listed = archive.entries.filter(
    (entry) => entry.nameSource === 'listfile' && !isSpecialName(entry.name),
  );
  for (const entry of listed) entry.rawName = entry.name = entry.nameSource = undefined;
  // Otherwise the scan would read the names out of it.
  for (const entry of archive.entries) if (isSpecialName(entry.name)) entry.size = 0;
  return listed;
}
