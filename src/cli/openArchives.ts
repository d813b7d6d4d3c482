import { basename } from 'node:path';
import type { FileProblem } from '../core/base/job';
import { inEnglish, type Problem } from '../core/base/problems';
import type { DocumentId } from '../core/workspace/editedArchive';
import { facadeOf } from '../core/workspace/jobs';
import { itemsIn } from '../core/workspace/listing';
import { forLookingUp } from '../core/workspace/opening';
import { Workspace } from '../core/workspace/workspace';
import { describeError } from './describeError';
import { diskFile } from './files';
import { findInputs, findOneInput, openable, type Input } from './inputs';
import { attempt, print, printFailure, terminalJob } from './terminal';
import { expectToRead, threadRunner } from './threads';
import { unquoted } from './wildcards';

export interface OpenedArchive {
  file: string;
  id: DocumentId;
  faults: readonly Problem[];
}

export const workspace = new Workspace({ runner: threadRunner });
export const jobs = facadeOf(workspace);

/** Opens what it can, reports the rest, and recovers names as the page does, from each other too. */
export async function openInputs(
  inputs: readonly Input[],
  listfiles: readonly string[] = [],
  { readsAll = false, findsNames = true } = {},
): Promise<OpenedArchive[]> {
  const lists = listfiles.map(diskFile);
  const job = terminalJob('finding names');
  const opened: OpenedArchive[] = [];
  for (const input of inputs) {
    const { file } = input;
    await attempt(file, async () => {
      if (readsAll) expectToRead(diskFile(input.diskPath).size);
      const id = await jobs.open(await openable(input), job);
      const { faults } = workspace.archive(id).archive;
      for (const fault of faults) printFailure(file, inEnglish(fault));
      opened.push({ file, id, faults });
    });
  }
  for (const listfile of lists) await jobs.applyListfile({ listfile }, job);
  for (const { file, id } of findsNames ? opened : [])
    await attempt(file, () => jobs.findNames({ id, thorough: true }, job));
  return opened;
}

/** The game's files are asked for by name, so its archives need no search for names. False where one failed. */
export async function openBeside(inputs: readonly Input[]): Promise<boolean> {
  const job = terminalJob();
  for (const other of inputs)
    if (!(await attempt(other.file, async () => jobs.open(await forLookingUp(await openable(other)), job))))
      return false;
  return true;
}

export const openArchives = async (
  typed: readonly string[],
  listfiles?: readonly string[],
): Promise<OpenedArchive[]> => openInputs((await findInputs(typed)).archives, listfiles);

/** For what `takes` only one. Undefined where the reason has been reported. */
export async function openOneArchive(
  typed: readonly string[],
  takes: string,
  listfiles?: readonly string[],
): Promise<OpenedArchive | undefined> {
  const input = await findOneInput(typed, takes);
  return input && (await openInputs([input], listfiles))[0];
}

/** A document in a `form` such as JSON has room for one archive. Plain text has for several. */
export const openForDocument = async (
  { input, listfile }: { input: string[]; listfile?: string[] },
  form: string | false | undefined,
): Promise<OpenedArchive[]> =>
  form ? [(await openOneArchive(input, form, listfile)) ?? []].flat() : openArchives(input, listfile);

/** Prints of each archive in turn, under its name where there are several. */
export async function printEach(
  opened: OpenedArchive[],
  describe: (archive: OpenedArchive) => Promise<void>,
): Promise<void> {
  for (const [at, archive] of opened.entries()) {
    if (at > 0) print();
    if (opened.length > 1) print(`${archive.file}:`);
    await attempt(archive.file, () => describe(archive));
  }
}

/** The files that match any of the patterns. No match in any of the listings is an error. */
export function scopeOf(ids: DocumentId[], typed?: string[]): 'all' | { patterns: string[] } {
  if (!typed) return 'all';
  const patterns = typed.map(unquoted);
  if (ids.length > 0 && ids.every((id) => itemsIn(workspace.listing(id), { patterns }).length === 0))
    throw new Error(`No file matches ${patterns.join(' or ')}.`);
  return { patterns };
}

export async function applyPalette(file: string): Promise<void> {
  const failWith = (cause: string): never => {
    throw new Error(`${file}: ${cause}`);
  };
  const supply = async (): Promise<FileProblem[]> =>
    (
      await jobs.supply(
        { companion: 'palette', files: [{ name: basename(file), content: diskFile(file) }] },
        terminalJob(),
      )
    ).refused;
  for (const { problem } of await supply().catch((error: unknown) => failWith(describeError(error, file))))
    failWith(inEnglish(problem));
}
