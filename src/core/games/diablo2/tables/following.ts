import { groupBy } from '../../../base/groupBy';
import { pathKey } from '../../../base/paths';
import { toLocalProblem } from '../../../base/problems';
import type { Snapshot } from '../../../contracts/rules';
import { LAYOUTS, type Layout } from '../../../filetypes/diablo2-bin/layouts';
import { targetOf } from '../tableSchema';
import { staleRowsOf } from './patchTable';
import { TableFiles } from './tableFiles';
import { binPath, TableSet, targetsOfLayout, textPath } from './tableSet';

/** The `.bin` files that hold what their texts say, where a change of a text accounts for theirs. */
export async function compiledAmong(
  { resolve, changes }: Snapshot,
  paths: readonly string[],
): Promise<string[]> {
  const tables = new TableSet(new TableFiles(resolve));
  const [asked, changed] = [paths, changes.flatMap(({ to }) => to ?? [])].map(
    (some) => new Set(some.map(pathKey)),
  );
  const hasNewStrings = [...changed].some((path) => path.endsWith('string.tbl'));
  const isChanged = (target: string): boolean =>
    target === 'strings'
      ? hasNewStrings
      : (targetOf(target)?.tables ?? []).some((name) => changed.has(textPath(name)));

  async function follows(layout: Layout): Promise<boolean> {
    if (!changed.has(textPath(layout.source)) && !targetsOfLayout(layout).some(isChanged)) return false;
    const proof = await tables.proof(layout).catch((error: unknown) => void toLocalProblem(error));
    return Boolean(proof && !proof.mismatch && staleRowsOf(proof).length === 0);
  }

  const found = new Set<string>();
  // Tables that share a file of formulas hold offsets into it, so all of them go together.
  for (const [name, layouts] of groupBy(LAYOUTS.values(), (layout) => layout.codeFile ?? layout.name)) {
    const own = layouts.filter(
      (layout) => changed.has(binPath(layout.name)) || changed.has(textPath(layout.source)),
    );
    const files = [name, ...own.map((layout) => layout.name)]
      .map(binPath)
      .filter((path) => changed.has(path));
    if (own.length === 0 || !files.every((path) => asked.has(path)) || files.length === 0) continue;
    if ((await Promise.all(own.map(follows))).every(Boolean)) for (const path of files) found.add(path);
  }
  return paths.filter((path) => found.has(pathKey(path)));
}
