import { extensionOf } from '../../../base/paths';
import type { Resolve } from '../../../contracts/fileType';
import type { FileChange, Finding, Snapshot } from '../../../contracts/rules';
import { readObjectData } from '../../../filetypes/w3objects/objectData';
import { newRepeat, repeatsAmong, rowsOf, type Repeat } from '../../../filetypes/w3objects/table';
import { optionalPart } from '../../shared/optionalPart';

async function repeatsIn(path: string | undefined, resolve: Resolve): Promise<Repeat[]> {
  const [file] = path === undefined ? [] : await resolve(path);
  const data =
    file && (await optionalPart([], async () => readObjectData(await file.read(), extensionOf(file.path))));
  return data ? repeatsAmong(rowsOf(data)) : [];
}

/** A row that was duplicated in the grid and then left as it was must not be saved. */
export async function checkRepeats(
  edited: readonly FileChange[],
  { resolve, original }: Snapshot,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { from, to } of edited) {
    const repeat = newRepeat(await repeatsIn(from, original), await repeatsIn(to, resolve));
    if (repeat)
      findings.push({
        level: 'error',
        stopsSave: true,
        problem: repeat.problem,
        at: { path: to!, row: repeat.row + 1, column: 'Field' },
      });
  }
  return findings;
}
