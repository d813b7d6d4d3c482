import { lstatSync, mkdirSync, realpathSync, utimesSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fail, problem } from '../core/base/problems';
import type { ExtractTarget, OutputFile } from '../core/contracts/extractTarget';
import { FileFailure } from '../core/operations/extract/extract';
import { describeError } from './describeError';
import { fileIdentity, writeAtomically } from './files';
import { willWriteIn } from './interrupt';
import { words as baseWords } from '../core/base/words';

/** What stands in the way of one path, and not of the others. */
const PATH_ERRORS = ['EISDIR', 'ENOTDIR', 'EEXIST', 'ENAMETOOLONG', 'EILSEQ', 'EPERM', 'ELOOP', 'ENOENT'];

const cannotWrite = (detail: string): FileFailure =>
  new FileFailure(problem(baseWords.writeFailed, { detail }));

function explain(error: NodeJS.ErrnoException): never {
  if (!error.syscall) throw error;
  if (PATH_ERRORS.includes(error.code!)) throw cannotWrite(describeError(error));
  return fail(baseWords.writeFailed, { detail: describeError(error) });
}

interface Destination {
  /** Nothing is written outside it. */
  output: string;
  subfolder: string;
  overwrite?: boolean;
  /** These are never overwritten. */
  inputs: readonly string[];
}

export function diskTarget({ output, subfolder, overwrite, inputs }: Destination): ExtractTarget {
  mkdirSync(output, { recursive: true });
  const root = realpathSync(output);
  const kept = new Set(inputs.flatMap((input) => fileIdentity(input) ?? []));
  const entered = new Set<string>();

  /** Makes a folder below the output, one level at a time, since any level may be a link. */
  function enter(below: string): void {
    if (entered.has(below)) return;
    const folder = join(output, below);
    if (below !== '.') enter(dirname(below));
    if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink())
      mkdirSync(folder, { recursive: true });
    else if (!join(realpathSync(folder), sep).startsWith(join(root, sep)))
      throw cannotWrite(`${folder} is a link that leads out of ${output}.`);
    willWriteIn(folder);
    entered.add(below);
  }
  enter(join(subfolder));

  async function write(
    { path, modified }: OutputFile,
    chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  ): Promise<void> {
    const target = join(output, subfolder, path);
    enter(dirname(join(subfolder, path)));
    await writeAtomically(target, async (append) => {
      for await (const chunk of chunks) append(chunk);
    });
    if (modified !== undefined) utimesSync(target, new Date(), new Date(modified));
  }

  return {
    async exists(path) {
      const target = join(output, subfolder, path);
      try {
        return (
          Boolean(lstatSync(target, { throwIfNoEntry: false })) &&
          (!overwrite || kept.has(fileIdentity(target)!))
        );
      } catch {
        // Writing will meet the same obstacle, and name it.
        return false;
      }
    },
    add: (file, bytes) => write(file, [bytes]).catch(explain),
    addStream: (file, chunks) => write(file, chunks).catch(explain),
  };
}
