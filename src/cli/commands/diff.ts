import { existsSync, readdirSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderOf } from '../../core/base/paths';
import { fail, inEnglish } from '../../core/base/problems';
import { chunksOf } from '../../core/base/source';
import { openSource } from '../../core/containers/openSource';
import { fileSystemKey } from '../../core/operations/extract/exportPaths';
import { differencesIn, tallyOf } from '../../core/operations/mods/changeLines';
import { MANIFEST, type Mod } from '../../core/operations/mods/mod';
import { words } from '../../core/operations/mods/words';
import { modMembers } from '../../core/operations/mods/writeMod';
import type { MadeMod } from '../../core/workspace/mods/making';
import { diskTarget } from '../diskTarget';
import { fileIdentity, makeFolder, outputPathOf, writeAtomically } from '../files';
import { findOneInput } from '../inputs';
import { willWriteIn } from '../interrupt';
import { modSourceAt } from '../modSource';
import { jobs, openInputs } from '../openArchives';
import { attempt, counted, print, printFailure, terminalJob } from '../terminal';

interface DiffOptions {
  base: string;
  input: string[];
  output?: string;
  force?: boolean;
  listfile?: string[];
}

/** Undefined where the path holds anything but a sound mod. */
const earlierMod = async (path: string): Promise<Mod | undefined> =>
  jobs.readMod(modSourceAt(path), terminalJob()).catch(() => undefined);

async function writeZip(mod: Mod, output: string, inputs: string[], force?: boolean): Promise<void> {
  const target = outputPathOf(output);
  const identity = fileIdentity(target);
  if (identity && inputs.some((input) => fileIdentity(input) === identity))
    throw new Error('This is one of the inputs, which are never changed. Choose another output.');
  if (identity && !force && statSync(target).size > 0 && !(await earlierMod(target)))
    throw new Error('This file exists, and is no mod. Choose another output, or overwrite it with --force.');
  makeFolder(dirname(target));
  willWriteIn(dirname(target));
  await writeAtomically(target, (sink) => jobs.writeMod(mod, { ...terminalJob('packing'), sink }));
}

/** Takes the place of an earlier mod, and leaves whatever else the folder holds, such as a README. */
async function writeFolder(mod: Mod, output: string, inputs: string[], force?: boolean): Promise<void> {
  const earlier = existsSync(join(output, MANIFEST)) ? await earlierMod(output) : undefined;
  const members = modMembers(mod);
  const paths = new Set(members.map(({ path }) => fileSystemKey(path)));
  const owned = earlier ? modMembers(earlier).map(({ path }) => path) : [];
  const ownedKeys = new Set(owned.map(fileSystemKey));
  const target = diskTarget({ output, inputs, overwrite: force, onEnter: willWriteIn });
  for (const { path } of members)
    if (!ownedKeys.has(fileSystemKey(path)) && (await target.exists!(path)))
      throw new Error(
        `${join(output, path)} exists, and is no part of a sound mod. Choose another output, or overwrite it with --force.`,
      );

  // The manifest comes last, so that it never names a file that is not there yet.
  for (const { path, content, size } of members.toReversed())
    await target.addStream({ path, size }, chunksOf(await openSource(content)));
  for (const path of owned.filter((each) => !paths.has(fileSystemKey(each)))) {
    rmSync(join(output, path), { force: true });
    const isEmpty = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length === 0;
    for (let folder = folderOf(path); folder && isEmpty(join(output, folder)); folder = folderOf(folder))
      rmdirSync(join(output, folder));
  }
}

function printDifferences({ mod, derived }: MadeMod): void {
  for (const difference of differencesIn(mod)) {
    const { kind, path } = difference;
    if (!('row' in difference)) print(kind, path);
    else
      print(kind, path, difference.row, difference.column ?? '', difference.was ?? '', difference.is ?? '');
  }
  for (const path of derived) print('derived', path);
}

export async function diff({ base, input: typed, output, force, listfile = [] }: DiffOptions): Promise<void> {
  const [before, after] = [await findOneInput([base], '--base'), await findOneInput(typed, 'diff')];
  if (!before || !after) return;
  const [input, inputs] = [after.file, [before.diskPath, after.diskPath, ...listfile]];
  const [original, modded] = await openInputs([before, after], listfile);
  if (!modded || original.faults.length + modded.faults.length > 0) return;
  const made = await attempt(input, () =>
    jobs.makeMod({ id: modded.id, base: original.id }, terminalJob('comparing')),
  );
  if (!made) return;
  const { mod, derived, leftOut } = made;
  for (const { path, problem } of leftOut) printFailure(input, path, inEnglish(problem));
  if (output === undefined) return printDifferences(made);

  await attempt(output, async () => {
    if (mod.entries.length === 0 && !mod.title) fail(words.modIsEmpty);
    await (/\.zip$/i.test(output) ? writeZip : writeFolder)(mod, output, inputs, force);
    const { files, lines } = tallyOf(mod);
    const fate = mod.entries.some(({ isDerived }) => isDerived)
      ? 'kept in reserve, since the base alone does not give them'
      : 'left to be made anew';
    const rest = derived.length > 0 ? `; ${counted(derived.length, 'derived file')} ${fate}` : '';
    print(
      `${output}: wrote ${counted(lines, 'change')} in tables and texts, and ${counted(files, 'whole file')}${rest}`,
    );
  });
}
