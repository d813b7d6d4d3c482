import { existsSync, mkdirSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FileFailure } from '../core/operations/extract/extract';
import type { ExtractTarget, OutputFile } from '../core/contracts/extractTarget';
import { fail, problem } from '../core/base/problems';
import { fileIdentity, writeAtomically } from './files';

/** What stands in the way of one path, and not of the others. */
const PATH_ERRORS = ['EISDIR', 'ENOTDIR', 'EEXIST', 'ENAMETOOLONG', 'EILSEQ', 'EPERM'];

function explain(error: NodeJS.ErrnoException): never {
  if (!error.syscall) throw error;
  if (PATH_ERRORS.includes(error.code!))
    throw new FileFailure(problem('writeFailed', { detail: error.message }));
  return error.code === 'ENOSPC' ? fail('storageFull') : fail('writeFailed', { detail: error.message });
}

/** Writes below `folder`. The files at `inputs` are never overwritten. */
export function diskTarget(folder: string, overwrite: boolean, inputs: readonly string[]): ExtractTarget {
  const kept = new Set(inputs.map(fileIdentity));

  async function write(
    { path, modified }: OutputFile,
    chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  ): Promise<void> {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    await writeAtomically(target, async (append) => {
      for await (const chunk of chunks) append(chunk);
    });
    if (modified !== undefined) utimesSync(target, new Date(), new Date(modified));
  }

  return {
    async exists(path) {
      const target = join(folder, path);
      return existsSync(target) && (!overwrite || kept.has(fileIdentity(target)));
    },
    add: (file, bytes) => write(file, [bytes]).catch(explain),
    addStream: (file, chunks) => write(file, chunks).catch(explain),
  };
}
