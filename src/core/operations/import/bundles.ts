import type { Archive } from '../../contracts/archive';
import { fileSystemKey } from '../extract/exportPaths';
import { baseName, extensionOf, tidyPath, withoutExtension } from '../../base/paths';
import { toLocalProblem } from '../../base/problems';
import { readZip, type ZipMember } from '../../containers/zip/readZip';
import { isClutter, type IncomingFile, type Staged } from '../edit/staged';
import type { ExportMap } from './exportMap';
import { zipNames } from '../../containers/zip/zipNames';

export type ImportedFile = IncomingFile & Pick<ZipMember, 'problem'> & { crc32?: number };

/** Files whose paths count from one place: a zip, or everything that was picked. */
export interface Bundle {
  files: ImportedFile[];
  /** The zip's name without its extension. */
  zipName?: string;
}

async function expand(
  archive: Archive,
  map: ExportMap,
  zip: IncomingFile,
  signal: AbortSignal,
): Promise<Bundle> {
  const members = await readZip(zip.content, signal);
  const folderNames = new Set([...map.folders.keys()].map(baseName));
  const isKnown = (name: string): boolean =>
    tidyPath(name)
      .split('/')
      .some(
        (part) =>
          /\P{ASCII}/u.test(part) &&
          (map.pathsNamed(part).length > 0 || folderNames.has(fileSystemKey(part))),
      );
  const names = zipNames(members, archive.nameEncoding ?? archive.codePage, isKnown);
  const files = members
    .map((member, index) => ({ ...member, path: names[index] }))
    .filter(({ path }) => !/[\\/]$/.test(path))
    .map((file) => ({ ...file, path: tidyPath(file.path) }));
  return { files, zipName: withoutExtension(baseName(zip.path)) };
}

export function withoutClutter(files: readonly ImportedFile[], staged: Staged): ImportedFile[] {
  for (const { path } of files) if (isClutter(path)) staged.ignored.push(path);
  return files.filter(({ path }) => !isClutter(path));
}

/** Expands the zips and leaves out the clutter. A zip inside a folder, or one that is an entry, is just a file. */
export async function bundlesOf(
  archive: Archive,
  map: ExportMap,
  incoming: readonly IncomingFile[],
  staged: Staged,
  signal: AbortSignal,
): Promise<Bundle[]> {
  const picked: Bundle = { files: [] };
  const bundles = [picked];
  for (const file of incoming) {
    const path = tidyPath(file.path);
    const isZip = extensionOf(path) === 'zip' && !path.includes('/') && map.pathsNamed(path).length === 0;
    try {
      if (isZip && !isClutter(path)) bundles.push(await expand(archive, map, { ...file, path }, signal));
      else picked.files.push({ ...file, path });
    } catch (error) {
      staged.problems.push({ path, problem: toLocalProblem(error) });
    }
  }
  for (const bundle of bundles) bundle.files = withoutClutter(bundle.files, staged);
  return bundles.filter((bundle) => bundle.files.length > 0);
}
