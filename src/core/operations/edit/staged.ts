import { NAMELESS_FOLDER } from '../../contracts/item';
import { baseName, isTooDeep, tidyPath } from '../../base/paths';
import { isSpecialName } from '../../containers/shared/naming';
import type { FileProblem } from '../../base/job';
import { problem, type Problem } from '../../base/problems';
import type { Change, NewContent } from './changes';
import { LIMITS } from '../../base/limits';
import { words as pathWords } from './pathWords';

export interface IncomingFile extends NewContent {
  /** Relative, with either slash. */
  path: string;
  /** The id of the file that it is for, where several may have that path. */
  replaces?: number;
}

export interface Staged {
  changes: Change[];
  /** Files that were identical to their entries. */
  unchanged: number;
  /** Files that do not belong in an archive, or that the archive writes itself. */
  ignored: string[];
  problems: FileProblem[];
}

export function nothingStaged(): Staged {
  return { changes: [], unchanged: 0, ignored: [], problems: [] };
}

/** What file managers leave behind, and our own notes. */
export function isClutter(path: string): boolean {
  return (
    /^(thumbs\.db|desktop\.ini|\.ds_store|\._.*|_reliquary-.*)$/i.test(baseName(path)) ||
    /(^|\/)__MACOSX\//.test(path)
  );
}

/** Why the path lies outside any archive, or past our limits. */
export function outOfBoundsProblem(path: string): Problem | undefined {
  // Windows drops the spaces that end a folder's name.
  if (/^[\s\\/]*[a-z]:|(^|[\\/])\.\. *([\\/]|$)/i.test(path)) return problem(pathWords.leavesArchive);
  if (isTooDeep(path)) return problem(pathWords.tooDeep, { limit: LIMITS.folderDepth });
  if (path.length > LIMITS.nameBytes) return problem(pathWords.pathTooLong, { limit: LIMITS.nameBytes });
  return undefined;
}

/** Why no file can be given this path, in any format. */
export function newPathProblem(path: string): Problem | undefined {
  if (/^[\s./\\]*$/.test(path) || /[/\\]$/.test(path)) return problem(pathWords.nameEmpty);
  // eslint-disable-next-line no-control-regex
  if (/[\u0000-\u001f]/.test(path)) return problem(pathWords.nameHasControl);
  const tidy = tidyPath(path);
  if (isSpecialName(tidy)) return problem(pathWords.nameReserved);
  return tidy.startsWith(`${NAMELESS_FOLDER}/`)
    ? problem(pathWords.namelessFolder)
    : outOfBoundsProblem(tidy);
}
