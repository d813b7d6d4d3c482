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

const CLUTTER_FOLDER =
  /^(.*?\/)??(__MACOSX|CVS|_darcs|\.(git|svn|hg|bzr|jj|vs|vscode|idea)|\$RECYCLE\.BIN)\//i;
const CLUTTER_FILE =
  /^(thumbs\.db|desktop\.ini|\.ds_store|\._.*|\.git(ignore|attributes|modules|keep)?|\.hg(ignore|tags)|~\$.*|\.~lock\..*#|_reliquary-.*)$/i;

/** What file managers, editors and version control leave behind, and our own notes: the file, or its whole folder. */
export const clutterIn = (path: string): string | undefined =>
  CLUTTER_FOLDER.exec(path)?.[0] ?? (CLUTTER_FILE.test(baseName(path)) ? path : undefined);

export const isClutter = (path: string): boolean => clutterIn(path) !== undefined;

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
