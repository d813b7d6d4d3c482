import { existsSync, lstatSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { baseName, folderOf } from '../core/base/paths';
import { fail, problem } from '../core/base/problems';
import { words as baseWords } from '../core/base/words';
import { FileFailure, type ExtractTarget } from '../core/contracts/extractTarget';
import { FAILURE_NOTE } from '../core/operations/extract/exportPaths';
import { pathsInNote } from '../core/operations/extract/failureNote';
import { describeError } from './describeError';
import { fileIdentity, makeFolder, writeAtomically } from './files';

/** What stands in the way of one path, and not of the others. */
const PATH_ERRORS = [
  'EISDIR',
  'ENOTDIR',
  'EEXIST',
  'ENAMETOOLONG',
  'EILSEQ',
  'EPERM',
  'EBUSY',
  'ELOOP',
  'ENOENT',
];

const cannotWrite = (detail: string): FileFailure =>
  new FileFailure(problem(baseWords.writeFailed, { detail }));

function explain(error: NodeJS.ErrnoException, path?: string): never {
  if (!error.syscall) throw error;
  // A failed write names no file.
  error.path ??= path;
  if (PATH_ERRORS.includes(error.code!)) throw cannotWrite(describeError(error));
  return fail(baseWords.writeFailed, { detail: describeError(error) });
}

export const writeFile = (path: string, bytes: Uint8Array, modified?: number): Promise<void> =>
  writeAtomically(path, (append) => append(bytes), modified).catch((error) => explain(error, path));

interface Destination {
  /** Nothing is written outside it. */
  output: string;
  subfolder?: string;
  overwrite?: boolean;
  /** These are never overwritten. */
  inputs: readonly string[];
  /** Hears of each folder before a temporary file is made in it. */
  onEnter?(folder: string): void;
}

/** Whether anything but a folder is there, even a link that leads nowhere; or else whether one of `among` is. */
function isTaken(path: string, among?: ReadonlySet<string>): boolean {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return stats !== undefined && !stats.isDirectory() && (!among || among.has(fileIdentity(path)!));
  } catch {
    // Writing will meet the same obstacle, and name it.
    return false;
  }
}

export function diskTarget({
  output,
  subfolder = '',
  overwrite,
  inputs,
  onEnter,
}: Destination): ExtractTarget {
  try {
    makeFolder(output);
  } catch (error) {
    throw new Error(describeError(error), { cause: error });
  }
  const root = realpathSync(output);
  const kept = new Set(inputs.flatMap((input) => fileIdentity(input) ?? []));
  const below = (path: string): string => (subfolder ? `${subfolder}/${path}` : path);
  /** The path on the disk of each folder that has been made, ending in a separator. */
  const entered = new Map<string, string>();
  /** A folder that is not there yet spares a look for each of its files. */
  const foundBefore = new Map<string, boolean>();

  /** Makes a folder below the output, one level at a time, since any level may be a link. */
  function enter(path: string): string {
    const known = entered.get(path);
    if (known) return known;
    const folder = path ? enter(folderOf(path)) + baseName(path) : join(output);
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (!stats?.isSymbolicLink()) makeFolder(folder);
    else if (!join(realpathSync(folder), sep).startsWith(join(root, sep)))
      throw cannotWrite(`${folder} is a link that leads out of ${output}.`);
    onEnter?.(folder);
    entered.set(path, join(folder, sep));
    return entered.get(path)!;
  }
  enter(subfolder);

  const written = new Set<string>();
  function prepare(path: string): string {
    written.add(path);
    try {
      return enter(folderOf(below(path))) + baseName(path);
    } catch (error) {
      return explain(error as Error);
    }
  }

  return {
    async exists(path) {
      const folder = folderOf(path);
      if (!foundBefore.has(folder)) foundBefore.set(folder, existsSync(join(output, subfolder, folder)));
      return foundBefore.get(folder)! && isTaken(join(output, subfolder, path), overwrite ? kept : undefined);
    },
    forgetProblems() {
      const note = join(output, subfolder, FAILURE_NOTE);
      const listed = lstatSync(note, { throwIfNoEntry: false })?.isFile()
        ? pathsInNote(readFileSync(note, 'utf8'))
        : [];
      if (listed.length > 0 && listed.every((path) => written.has(path))) rmSync(note);
    },
    prepare,
    add: async ({ path, modified }, bytes) => writeFile(prepare(path), bytes, modified),
    async addStream({ path, modified }, chunks) {
      const fill = async (append: (bytes: Uint8Array) => Promise<void>): Promise<void> => {
        for await (const chunk of chunks) await append(chunk);
      };
      await writeAtomically(prepare(path), fill, modified).catch((error) => explain(error, path));
    },
  };
}
