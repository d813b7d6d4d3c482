import { baseName } from '../../base/paths';
import { ReliquaryError } from '../../base/problems';
import { chunksOf } from '../../base/source';
import { openSource } from '../../containers/openSource';
import { ZipWriter } from '../../containers/zip/zipWriter';
import { hasContent, itemContent, type Item } from '../../contracts/item';
import type { SavedArchive } from '../../contracts/saveTypes';
import { exportPaths } from '../extract/exportPaths';
import { extractItems } from '../extract/extract';
import type { PooledJob } from '../jobs/job';

/** The changed files, or all where none is, each with its path. */
function filesToSave(items: readonly Item[]): Map<Item, string> {
  const paths = exportPaths(items);
  const all = items
    .map((item, index): [Item, string] => [item, paths[index]])
    .filter(([item]) => hasContent(item));
  const changed = all.filter(([item]) => item.change);
  return new Map(changed.length > 0 ? changed : all);
}

export function looseFileName(items: readonly Item[]): string {
  const paths = [...filesToSave(items).values()];
  return paths.length === 1 ? baseName(paths[0]) : 'files.zip';
}

/** One file is saved as itself, and several as a zip. Nothing is packed, so there is nothing to check. */
export async function buildLooseSave(items: readonly Item[], job: PooledJob): Promise<SavedArchive> {
  const files = filesToSave(items);
  const parts: Blob[] = [];
  const keep = async (bytes: Uint8Array): Promise<void> =>
    void parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  if (files.size === 1) {
    const [item] = files.keys();
    for await (const chunk of chunksOf(await openSource(itemContent(item)), job.signal)) await keep(chunk);
  } else {
    const zip = new ZipWriter(keep);
    const [failure] = (await extractItems(files, zip, job)).failures;
    if (failure) throw new ReliquaryError(failure.problem);
    await zip.finish();
  }
  return {
    size: parts.reduce((sum, { size }) => sum + size, 0),
    checked: { entries: 0, decoded: 0 },
    async writeTo(sink) {
      for (const part of parts) await sink(new Uint8Array(await part.arrayBuffer()));
    },
  };
}
