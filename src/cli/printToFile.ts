import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { describeError } from './describeError';
import { fileIdentity, makeFolder, outputPathOf, writeAtomically } from './files';
import { pathsRead } from './inputs';
import { willWriteIn } from './interrupt';
import { withOutputTo } from './output';
import { attempt, printFailure } from './terminal';

interface FileOptions {
  output: string;
  force?: boolean;
  listfile?: string[];
}

/** A file that exists may hold someone's work, such as a translation, so it is replaced only by the same bytes. */
function checkReplaceable(target: string, written: string, { force, listfile = [] }: FileOptions): void {
  const identity = fileIdentity(target);
  if (!identity) return;
  if ([...pathsRead, ...listfile].some((path) => fileIdentity(path) === identity))
    throw new Error('This is one of the inputs, which are never changed. Choose another output.');
  const { size } = statSync(target);
  const isSame = (): boolean =>
    size === statSync(written).size && readFileSync(target).equals(readFileSync(written));
  if (!force && size > 0 && !isSame())
    throw new Error('This file exists. Choose another output, or overwrite it with --force.');
}

/** A command that fails with nothing to show leaves no file. */
export async function printToFile(options: FileOptions, command: () => Promise<void>): Promise<void> {
  const nothingToWrite = new Error();
  const run = (): Promise<void> =>
    command().catch((error: unknown) => {
      printFailure(describeError(error));
      throw nothingToWrite;
    });
  await attempt(options.output, async () => {
    const target = outputPathOf(options.output);
    makeFolder(dirname(target));
    willWriteIn(dirname(target));
    await writeAtomically(target, async (append, written) => {
      await withOutputTo(append, run);
      if (process.exitCode && statSync(written).size === 0) throw nothingToWrite;
      checkReplaceable(target, written, options);
    }).catch((error: unknown) => {
      if (error !== nothingToWrite) throw error;
    });
  });
}
