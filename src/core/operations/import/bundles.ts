import type { Archive } from '../../contracts/archive';
import { fileSystemKey } from '../extract/exportPaths';
import { baseName, extensionOf, tidyPath, withoutExtension } from '../../base/paths';
import { toLocalProblem } from '../../base/problems';
import { readZip, type ZipMember } from '../../containers/zip/readZip';
import { isClutter, outOfBoundsProblem, type IncomingFile, type Staged } from '../edit/staged';
import type { ExportMap } from './exportMap';
import { readIncomingNames } from '../../containers/shared/nameEncoding';

export type ImportedFile = IncomingFile & Pick<ZipMember, 'problem'> & { crc32?: number };

/** Files whose paths count from one place: a zip, or everything that was picked. */
export interface Bundle {
  files: ImportedFile[];
  /** The zip's name without its extension. */
  zipName?: string;
}

const SHOWN_CHARACTERS = 260;

const shortened = (path: string): string =>
  path.length > SHOWN_CHARACTERS ? `${path.slice(0, SHOWN_CHARACTERS)}…` : path;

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
  const names = readIncomingNames(members, archive, isKnown);
  const files = members
    .map((member, index) => ({ ...member, path: names[index] }))
    .filter(({ path }) => !/[\\/]$/.test(path))
    .map((file) => ({ ...file, path: tidyPath(file.path) }));
  return { files, zipName: withoutExtension(baseName(zip.path)) };
}

/** Leaves out the clutter, and refuses paths that no archive may have before any work is spent on them. */
export function usableFiles(files: readonly ImportedFile[], staged: Staged): ImportedFile[] {
  return files.filter(({ path }) => {
    const objection = outOfBoundsProblem(path);
    if (isClutter(path)) staged.ignored.push(path);
    else if (objection) staged.problems.push({ path: shortened(path), problem: objection });
    else return true;
    return false;
  });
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
  for (const bundle of bundles) bundle.files = usableFiles(bundle.files, staged);
  return bundles.filter((bundle) => bundle.files.length > 0);
}
