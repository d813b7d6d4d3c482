import type { Item } from '../contracts/item';
import type { ExtractOptions } from '../operations/extract/extract';
import type { PooledJob } from '../operations/jobs/job';
import type { DocumentId } from './editedArchive';
import type { Workspace } from './workspace';

/** Turns each item of `paths` into a PNG at that path. Palettes are looked for from `listing`, or else from the item's archive. */
export function pngConversion(
  workspace: Workspace,
  paths: ReadonlyMap<Item, string>,
  { runner, signal }: PooledJob,
  listing?: DocumentId,
): ExtractOptions['convert'] {
  return async (item) => {
    const path = paths.get(item);
    if (path === undefined) return undefined;
    const locate = workspace.locator(listing ?? workspace.idOf(item.archive)!);
    const converted = await runner.run('toPng', workspace.requestFor(item), signal, locate);
    return converted && { ...converted, path };
  };
}
