import { fileSystemKey } from '../extract/exportPaths';
import { folderOf } from '../../base/paths';
import { isSpecialName } from '../../containers/shared/naming';
import { problem } from '../../base/problems';
import { joinPath } from '../../base/paths';
import type { Staged } from '../edit/staged';
import type { Bundle, ImportedFile } from './bundles';
import type { ExportMap } from './exportMap';
import { bestPlacements, commonFolders, placed } from './placement';
import { words } from './words';

export interface Located {
  /** Each file with the path that an extraction would have given it. */
  files: [file: ImportedFile, exported: string][];
  /** The exported folder that the bundle stands for; empty for the whole archive. */
  scope: string;
}

const LISTED_PLACES = 3;

function placesOf(map: ExportMap, folders: readonly string[]): string {
  const shown = folders.slice(0, LISTED_PLACES).map((folder) => map.folders.get(folder) ?? '/');
  return shown.join(', ') + (folders.length > LISTED_PLACES ? ', …' : '');
}

/** Files picked one by one have lost their folders, so each is looked for by its name. */
function locateLoose(map: ExportMap, files: readonly ImportedFile[], staged: Staged): Located['files'] {
  return files.flatMap((file): Located['files'] => {
    const matches =
      map.itemAt(file.path) || map.expects(fileSystemKey(file.path)) ? [] : map.pathsNamed(file.path);
    const items = new Set(matches.map((path) => map.files.get(path) ?? map.conversions.targetOf(path)?.item));
    if (items.size <= 1)
      return [[file, matches.length > 0 ? joinPath(folderOf(matches[0]), file.path) : file.path]];
    const places = placesOf(map, matches.map(folderOf));
    staged.problems.push({ path: file.path, problem: problem(words.importAmbiguousFile, { places }) });
    return [];
  });
}

export function atTopLevel(files: readonly ImportedFile[]): Located {
  return { files: files.map((file) => [file, file.path]), scope: '' };
}

export function locate(map: ExportMap, { files, zipName }: Bundle, staged: Staged): Located {
  const paths = files.map((file) => file.path);

  if (paths.every((path) => !path.includes('/'))) {
    // The special files come only with the top level of an extraction.
    return paths.some(isSpecialName)
      ? atTopLevel(files)
      : { files: locateLoose(map, files, staged), scope: '' };
  }

  const isEmpty = [...map.files.keys()].every(isSpecialName);
  const common = commonFolders(paths);
  // Fonts.zip with Fonts/a.ttf means that folder. Only a whole tree for a new archive is taken to be wrapped.
  const isTree = paths.some((path) => folderOf(path).includes('/'));
  const placements = bestPlacements(
    map,
    paths,
    (folder) =>
      isEmpty && (zipName === undefined || (isTree && fileSystemKey(folder) === fileSystemKey(zipName))),
  );
  if (placements.length > 1) {
    const places = placesOf(
      map,
      placements.map(({ prefix }) => prefix),
    );
    staged.problems.push({
      path: common.join('/') || paths[0],
      problem: problem(words.importAmbiguousFolder, { places }),
    });
    return { files: [], scope: '' };
  }
  const [placement] = placements;
  const kept = common.slice(placement.strip, placement.strip + 1).join('');
  const isPart = placement.prefix !== '' || zipName === undefined;
  const scope = !isPart ? '' : kept ? joinPath(placement.prefix, kept) : placement.prefix;
  return { files: files.map((file) => [file, placed(file.path, placement)]), scope: fileSystemKey(scope) };
}
