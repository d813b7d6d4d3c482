// The extraction of several archives has a folder for each. This says which folder is whose.
import { groupBy } from '../../base/groupBy';
import { baseName, folderOf, tidyPath, withoutExtension } from '../../base/paths';
import { isSpecialName } from '../../containers/shared/naming';
import { isClutter } from '../edit/staged';
import { batchFolders, batchNames, stemWithType } from '../extract/batchNames';
import { exportFolders, fileSystemKey, safeName } from '../extract/exportPaths';
import { Destinations, type ImportTarget } from './destinations';
import { withoutSuffixes } from './exportMap';

export interface BatchPart<Target, File> {
  target: Target;
  folder: string;
  /** Their paths count from inside the folder. */
  files: File[];
}

export interface Batch<Target, File> {
  /** In the order of the archives. */
  parts: BatchPart<Target, File>[];
  /** Folders that are no archive's. */
  strays: string[];
  /** Files that lie beside the folders. */
  loose: string[];
}

type Pathed = { path: string };

export const topFolderOf = ({ path }: Pathed): string => path.slice(0, Math.max(0, path.indexOf('/')));

export const withoutTopFolder = <File extends Pathed>(files: readonly File[]): File[] =>
  files.map((file) => ({ ...file, path: file.path.slice(file.path.indexOf('/') + 1) }));

/** How many of the files the archive has, under the paths that they have. */
export function heldBy(target: ImportTarget, files: readonly Pathed[]): number {
  const destinations = new Destinations(target);
  return files.filter(({ path }) => !isSpecialName(path) && destinations.existing(path)).length;
}

const fileNameOf = (path: string): string => baseName(tidyPath(path));

/** Whether a folder has the archive's name, with or without its extension and a number. */
export function isFolderOf(target: { name: string }, folder: string): boolean {
  const keyOf = (stem: string, extension = ''): string => fileSystemKey(withoutSuffixes(stem) + extension);
  const wholeKeyOf = (name: string): string =>
    keyOf(withoutExtension(name), name.slice(withoutExtension(name).length));
  const name = fileNameOf(target.name);
  return (
    keyOf(safeName(withoutExtension(name))) === keyOf(folder) ||
    keyOf(safeName(stemWithType(name))) === keyOf(folder) ||
    wholeKeyOf(safeName(name)) === wholeKeyOf(folder)
  );
}

/**
 * Above 0 where a folder has the archive's name and some of the folders that it lies in, as "data (old)" for
 * old/data.gdf. The nearer those are to the archive, the higher.
 */
function fitOfPlace(path: string, folder: string): number {
  const keyOf = (name: string): string => fileSystemKey(safeName(name));
  const name = fileNameOf(path);
  const [key, stem] = [keyOf(folder), withoutExtension(name)];
  const [start, ending] = [keyOf(`${stem} (`), keyOf(`)${name.slice(stem.length)}`)];
  const end = [ending, keyOf(`)${stemWithType(name).slice(stem.length)}`), ')'].find((each) =>
    key.endsWith(each),
  );
  if (!key.startsWith(start) || !end) return 0;
  const place = folderOf(tidyPath(path))
    .split('/')
    .flatMap((part) => keyOf(part).split(', '));
  const marks = key.slice(start.length, -end.length).split(', ');
  return marks.every((part) => place.includes(part))
    ? 1 / (place.length - place.lastIndexOf(marks.at(-1)!))
    : 0;
}

/**
 * A namesake's place counts first, then what it holds, then its number, whose order may have changed since.
 * `pathOf` gives an archive's name behind the folders that it lies in.
 */
export async function splitBatch<Target extends ImportTarget, File extends Pathed>(
  files: readonly File[],
  targets: readonly Target[],
  pathOf = ({ name }: Target): string => name,
): Promise<Batch<Target, File>> {
  const groups = groupBy(files, topFolderOf);
  const loose = (groups.get('') ?? []).map(({ path }) => path).filter((path) => !isClutter(path));
  const folders = [...groups.keys()].filter((folder) => folder !== '' && !isClutter(`${folder}/-`));
  const paths = targets.map(pathOf);
  const names = paths.map(fileNameOf);
  const namings = [batchFolders(paths), batchNames(paths)];
  const numberings = [exportFolders(names.map(withoutExtension)), exportFolders(names)];
  const pairs = targets.flatMap((target, at) => {
    const own = folders.filter((folder) => isFolderOf(target, folder));
    const isIn = (lists: string[][], folder: string, index = at): boolean =>
      lists.some((all) => fileSystemKey(all[index]) === fileSystemKey(folder));
    // Numbers say nothing where some of the archives that were counted are not here.
    const isCounted = own.every((folder) =>
      names.some((_, index) => isIn([...namings, ...numberings], folder, index)),
    );
    const hasNumbers = own.some((folder) => / \(\d+\)(\.\w+)?$/.test(folder));
    return folders.flatMap((folder) => {
      const place = fitOfPlace(paths[at], folder);
      if (place === 0 && !own.includes(folder)) return [];
      const isNamedSo = isIn(hasNumbers && place === 0 ? numberings : namings, folder);
      const bonus = isNamedSo ? (isCounted ? 0.5 : 1e-9) : 0;
      const files = withoutTopFolder(groups.get(folder)!);
      return { target, folder, files, held: 0, bonus, place: place > 0 && isNamedSo ? 2 : place };
    });
  });
  for (const pair of pairs) {
    if (
      !pairs.some((other) => other !== pair && (other.folder === pair.folder || other.target === pair.target))
    )
      continue;
    await new Destinations(pair.target).learnNames(pair.files.map(({ path }) => path));
    pair.held = heldBy(pair.target, pair.files);
  }
  // A number is overruled only by a clearly better fit, since a folder may bring new files.
  const rank = ({ held, bonus, files }: (typeof pairs)[number]): number => held / files.length + bonus;
  const [byTarget, taken] = [new Map<Target, BatchPart<Target, File>>(), new Set<string>()];
  for (const { target, folder, files } of pairs.toSorted((a, b) => b.place - a.place || rank(b) - rank(a))) {
    if (byTarget.has(target) || taken.has(folder)) continue;
    byTarget.set(target, { target, folder, files });
    taken.add(folder);
  }
  return {
    parts: targets.flatMap((target) => byTarget.get(target) ?? []),
    strays: folders.filter((folder) => !taken.has(folder)),
    loose,
  };
}

/** The same for a zip or a picked folder, in which one more folder may wrap them all. */
export async function splitWrappedBatch<Target extends ImportTarget, File extends Pathed>(
  files: readonly File[],
  targets: readonly Target[],
  pathOf?: (target: Target) => string,
): Promise<Batch<Target, File>> {
  const plain = await splitBatch(files, targets, pathOf);
  if (plain.parts.length + plain.strays.length !== 1 || plain.loose.length > 0) return plain;
  const wrapper = plain.strays[0] ?? plain.parts[0].folder;
  const inner = await splitBatch(
    withoutTopFolder(files.filter((file) => topFolderOf(file) === wrapper)),
    targets,
    pathOf,
  );
  const heldIn = ({ parts }: Batch<Target, File>): number =>
    parts.reduce((sum, part) => sum + heldBy(part.target, part.files), 0);
  return plain.parts.length === 0 || heldIn(inner) > heldIn(plain) ? inner : plain;
}
