import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse, resolve, sep } from 'node:path';
import { isClutter } from '../core/operations/edit/staged';
import { exportFolders, safeName } from '../core/operations/extract/exportPaths';
import { splitBatch, topFolderOf } from '../core/operations/import/batch';
import type { DocumentId } from '../core/workspace/editedArchive';
import { folderFiles, type FolderFile } from './folderFiles';
import type { Input } from './inputs';
import { openInputs, workspace } from './openArchives';
import { excludedBy } from './patterns';
import { attempt, printFailure, printNotice } from './terminal';

interface BatchOptions {
  input?: string;
  output: string;
  exclude?: string[];
  onlyChanges?: boolean;
  listfile?: string[];
}

interface BatchMember {
  id: DocumentId;
  base: Input;
  /** Its subfolder, and the files in that. */
  input?: string;
  subfolder?: string;
  found?: FolderFile[];
  output: string;
}

/** Each archive keeps its place in the folder or the zip. A patch must not pass for the archive that it mends. */
function outputsOf(bases: Input[], { output, onlyChanges }: BatchOptions): Map<Input, string> {
  const places = bases.map(({ path }) => parse(path.slice(path.indexOf('/') + 1)));
  const taken = new Map<string, string[]>();
  return new Map(
    places.map(({ dir, name, ext }, at) => {
      const folder = join(
        output,
        ...dir
          .split('/')
          .filter(Boolean)
          .map((part) => safeName(part)),
      );
      taken.set(folder, [...(taken.get(folder) ?? []), `${name}${onlyChanges ? '-changes' : ''}${ext}`]);
      return [bases[at], join(folder, exportFolders(taken.get(folder)!).at(-1)!)];
    }),
  );
}

/** The files of each subfolder that can be read. The output and the archives may lie among them. */
async function filesOfSubfolders(
  input: string,
  bases: Input[],
  options: BatchOptions,
): Promise<FolderFile[]> {
  const [own, isExcluded] = [
    [options.output, ...bases.map(({ diskPath }) => diskPath)],
    excludedBy(options.exclude ?? []),
  ];
  const groups: FolderFile[][] = [];
  for (const name of readdirSync(input).sort()) {
    const path = join(input, name);
    const holdsOwn = own.some((other) => (resolve(other) + sep).startsWith(resolve(path) + sep));
    if (holdsOwn || isExcluded(name) || isClutter(name) || isClutter(`${name}/-`)) continue;
    await attempt(path, async () => {
      if (!statSync(path).isDirectory()) printNotice('left out', path, 'it lies in no archive’s subfolder');
      else groups.push(folderFiles(path).map((file) => ({ ...file, path: `${name}/${file.path}` })));
    });
  }
  return groups.flat();
}

/** The archives that have a subfolder in the input, or all where there is no input. What has no partner is reported. */
export async function batchMembers(bases: Input[], options: BatchOptions): Promise<BatchMember[]> {
  const { input, output, listfile } = options;
  if (existsSync(output) && !statSync(output).isDirectory())
    throw new Error('This is a file, and several archives need a folder.');
  const files = input === undefined ? [] : await filesOfSubfolders(input, bases, options);
  const outputs = outputsOf(bases, options);
  // All are opened, since they lend each other names and palettes as they did to `unpack`.
  const members = (await openInputs(bases, listfile)).map(({ id, file }) => {
    const base = bases.find((each) => each.file === file)!;
    return { id, base, output: outputs.get(base)! };
  });
  if (input === undefined) return members;

  const { parts, strays } = await splitBatch(
    files,
    members.map(({ id }) => workspace.archive(id)),
    (target) => resolve(members.find(({ id }) => id === target.id)!.base.file),
  );
  if (parts.length === 0)
    throw new Error(
      `No subfolder of ${input} has the name of an archive. For one archive, give --base its file.`,
    );
  const unopened = bases.filter((base) => !members.some((member) => member.base === base));
  // The folder of an archive that failed to open must not go to a namesake.
  const isInDoubt = (base: Input): boolean =>
    unopened.some(({ file }) => parse(file).name.toLowerCase() === parse(base.file).name.toLowerCase());
  const isExcluded = excludedBy(options.exclude ?? []);
  const wanted = new Set(files.filter(({ path }) => !isExcluded(path) && !isClutter(path)).map(topFolderOf));
  for (const folder of strays.filter((each) => wanted.has(each)))
    printFailure(join(input, folder), 'No archive of this name could be opened.');
  return members.flatMap((member) => {
    const part = parts.find(({ target }) => target.id === member.id);
    if (!part) printNotice('skipped', member.base.file, `it has no files in ${input}`);
    else if (isInDoubt(member.base))
      printFailure(member.base.file, 'Its subfolder cannot be told from that of its namesake, which failed.');
    else return { ...member, input: join(input, part.folder), subfolder: part.folder, found: part.files };
    return [];
  });
}
