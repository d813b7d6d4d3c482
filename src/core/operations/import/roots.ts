import { baseName, joinPath } from '../../base/paths';
import { isSpecialName } from '../../containers/shared/naming';
import { NAMELESS_FOLDER } from '../../contracts/item';
import { fileSystemKey } from '../extract/exportPaths';
import { isFolderOf } from './batch';
import { Destinations, type ImportTarget } from './destinations';

/** One way to line up the paths of a folder or a zip with those of an archive. */
export interface Root {
  /** The folder that stands for the archive. What lies outside it is left out. Empty for the whole. */
  from: string;
  /** The folder of the archive that it all goes into. */
  into: string;
}

export interface Roots {
  all: Root[];
  /** Absent where only the user can say. */
  preferred?: Root;
  /** Each of `all` is the extraction of one archive. */
  isSeveral?: boolean;
}

export const AS_IT_STANDS: Root = { from: '', into: '' };

/** Undefined for a path that lies outside the root. */
export function pathUnder({ from, into }: Root, path: string): string | undefined {
  if (from === '') return joinPath(into, path);
  return path.startsWith(`${from}/`) ? path.slice(from.length + 1) : undefined;
}

/** The rest of each path, by its first folder. Files at the top are under "". */
function byTopFolder(paths: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const slash = path.indexOf('/');
    const top = path.slice(0, Math.max(0, slash));
    if (!groups.get(top)?.push(path.slice(slash + 1))) groups.set(top, [path.slice(slash + 1)]);
  }
  return groups;
}

const holds = (destinations: Destinations, path: string): boolean =>
  isSpecialName(path) || destinations.existing(path) !== undefined;

/** Whether the folder has an archive's own records, or the name and a file of an open archive. */
function isExtraction(folder: string, paths: readonly string[], open: readonly ImportTarget[]): boolean {
  const namesakes = open.filter((each) => isFolderOf(each, folder)).map((each) => new Destinations(each));
  return paths.some(
    (path) =>
      isSpecialName(path) ||
      path.startsWith(`${NAMELESS_FOLDER}/`) ||
      namesakes.some((each) => each.existing(path)),
  );
}

/**
 * Paths are taken as they stand. One wrapping folder comes off where that makes files replace existing ones.
 * A folder that the user picked may be meant as itself or as its contents, so it always has both readings.
 */
export function rootsOf(
  paths: readonly string[],
  destinations: Destinations,
  open: readonly ImportTarget[],
  isPicked: boolean,
): Roots {
  const isHeld = (path: string): boolean => holds(destinations, path);
  const tops = byTopFolder(paths);
  const [wrapper = '', inner = []] = tops.size === 1 && !tops.has('') ? [...tops][0] : [];
  const plain = { all: [AS_IT_STANDS], preferred: AS_IT_STANDS };
  if (paths.every(isHeld)) return plain;
  const [fitsWhole, fitsUnwrapped] = [paths.some(isHeld), inner.some(isHeld)];

  const parts = [...(wrapper ? byTopFolder(inner) : tops)].filter(([folder]) => folder !== '');
  if (parts.length > 1) {
    const rootAt = ([folder]: (typeof parts)[number]): Root => ({
      from: joinPath(wrapper, folder),
      into: '',
    });
    const extractions = parts.filter(([folder, rest]) => {
      const isStray = (path: string): boolean =>
        !isHeld(`${folder}/${path}`) && !(wrapper && isHeld(`${wrapper}/${folder}/${path}`));
      return isExtraction(folder, rest.filter(isStray), open);
    });
    const fitsAlready = fitsWhole || fitsUnwrapped;
    if (extractions.length > (fitsAlready ? 1 : 0)) {
      const all = parts.map(rootAt);
      const own = all.filter(({ from }) => isFolderOf(destinations.target, baseName(from)));
      return { all, preferred: own.length === 1 ? own[0] : undefined, isSeveral: true };
    }
    const fitting = fitsAlready ? [] : parts.filter(([, rest]) => rest.some(isHeld));
    if (fitting.length > 0 && !wrapper) return { all: [AS_IT_STANDS, ...fitting.map(rootAt)] };
  }

  if (!wrapper) return plain;
  const unwrapped = { from: wrapper, into: '' };
  if (fitsUnwrapped)
    return {
      all: [AS_IT_STANDS, unwrapped],
      preferred: !fitsWhole || inner.every(isHeld) ? unwrapped : undefined,
    };
  const { folders } = destinations.map;
  if (fitsWhole || !isPicked) return plain;
  const ending = `/${fileSystemKey(wrapper)}`;
  const deeper = [...folders.keys()]
    .filter((folder) => folder.endsWith(ending))
    .map((folder): Root => ({ from: '', into: folder.slice(0, -ending.length) }));
  return { all: [AS_IT_STANDS, unwrapped, ...deeper], preferred: AS_IT_STANDS };
}
