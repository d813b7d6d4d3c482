import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { FileProblem } from '../../core/base/job';
import { tidyPath } from '../../core/base/paths';
import { inEnglish } from '../../core/base/problems';
import { isSpecialName } from '../../core/containers/shared/naming';
import type { Finding } from '../../core/contracts/rules';
import type { IncomingFile } from '../../core/operations/edit/staged';
import type { NewFormat } from '../../core/operations/save/newArchive';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { diskFile, fileIdentity } from '../files';
import { applyPalette, jobs, openArchives, workspace } from '../openArchives';
import { attempt, counted, print, printFailure, printNotice, terminalJob, willWriteIn } from '../terminal';
import { writeVerified } from '../writeVerified';
import { applyStrings } from './strings';

interface PackOptions {
  input?: string;
  strings?: string;
  encoding?: string;
  output: string;
  base?: string;
  format?: NewFormat;
  align?: number;
  deleteMissing?: boolean;
  asIs?: boolean;
  palette?: string;
  listfile?: string;
}

/** Tells the output of an earlier run from a file of the mod, which may be an archive too. */
async function holdsAnyOf(archivePath: string, files: IncomingFile[]): Promise<boolean> {
  const opened = await workspace.open(diskFile(archivePath), { name: archivePath }).catch(() => undefined);
  if (!opened) return false;
  const locate = workspace.locator(opened.id, { alone: true });
  const found = await Promise.all(files.map(({ path }) => (isSpecialName(path) ? [] : locate(path))));
  workspace.close(opened.id);
  return found.flat().length > 0;
}

/** The original and an earlier output may lie in the folder, and are left out. */
async function filesIn(input: string, { output, base = output }: PackOptions): Promise<IncomingFile[]> {
  const [outputId, baseId] = [output, base].map(fileIdentity);
  const found = readdirSync(input, { recursive: true, withFileTypes: true })
    .filter((each) => !each.isDirectory())
    .map((each) => join(each.parentPath, each.name))
    .sort()
    .map((path) => ({ path, identity: fileIdentity(path) }));
  const files = found
    .filter(({ identity }) => !identity || (identity !== outputId && identity !== baseId))
    .map(({ path }): IncomingFile => {
      const content = diskFile(path);
      const { size, modified } = content;
      return { path: tidyPath(relative(input, path)), content, size, modified };
    });
  if (outputId && found.some(({ identity }) => identity === outputId) && !(await holdsAnyOf(output, files)))
    throw new Error('This is one of the files to pack, which are never changed. Choose another output.');
  return files;
}

async function startingPoint({
  base,
  format,
  output,
  listfile,
}: PackOptions): Promise<{ id: DocumentId } | undefined> {
  if (format) return jobs.create({ format, name: output }, terminalJob());
  if (base === undefined) throw new Error('Give either --base or --format.');
  return (await openArchives([base], listfile))[0];
}

async function packFolder(request: PackOptions): Promise<void> {
  const { input, strings, output, align, deleteMissing, asIs } = request;
  const isOutput = (path?: string): boolean =>
    path !== undefined && fileIdentity(output) !== undefined && fileIdentity(path) === fileIdentity(output);
  if (isOutput(request.base))
    throw new Error('This is the original, which is never changed. Choose another output.');
  if (isOutput(request.listfile))
    throw new Error('This is the listfile, which is never changed. Choose another output.');
  if (isOutput(strings)) throw new Error('This is the CSV, which is never changed. Choose another output.');
  if (isOutput(request.palette))
    throw new Error('This is the palette, which is never changed. Choose another output.');
  if (request.palette) await applyPalette(request.palette);
  const opened = await startingPoint(request);
  if (!opened) return;
  const { id } = opened;
  const { archive } = workspace.archive(id);
  if (align !== undefined && !archive.facts().some(({ label }) => label === 'alignment'))
    throw new Error('--align applies only to an indexed GDF (GDF0, GDF1 or GDF2).');
  const files = input === undefined ? [] : await filesIn(input, request);
  if (input !== undefined && files.length === 0) throw new Error(`There are no files in ${input}.`);

  function refuseAny(problems: FileProblem[]): void {
    for (const { path, problem } of problems) printFailure(output, path, inEnglish(problem));
    if (problems.length > 0) throw new Error('Nothing was written.');
  }
  const job = terminalJob('comparing');
  const staged = await jobs.edit(
    { id, command: { kind: 'import', files, deleteMissing, asIs, fromTopLevel: true } },
    job,
  );
  for (const path of staged.ignored)
    printNotice('left out', path, 'a system file or the archive’s own record');
  refuseAny(staged.problems);
  for (const { path, problem } of staged.warnings) printNotice('converted', path, inEnglish(problem));
  const translated = strings && (await applyStrings(strings, request.base!, id, request.encoding));
  if (strings && !translated) throw new Error('Nothing was written.');

  const told = new Set(staged.warnings.map(({ path, problem }) => path + problem.code));
  const tell = (findings: Finding[], isNote: boolean): void => {
    for (const { level, at, problem } of findings)
      if ((level === 'note') === isNote && !told.has(at?.path + problem.code))
        printNotice(isNote ? 'note' : 'warning', output, ...(at ? [at.path] : []), inEnglish(problem));
  };
  const { findings, saved } = await jobs.save(
    { id, options: { fileName: basename(output), alignment: align } },
    {
      ...job,
      confirm: async (found) => (tell(found, false), true),
      deliver(checked) {
        willWriteIn(dirname(output));
        return writeVerified(checked, output, job);
      },
    },
  );
  refuseAny(
    findings.flatMap(({ stopsSave, at, problem }) =>
      stopsSave ? { path: at?.path ?? output, problem } : [],
    ),
  );
  tell(findings, true);
  const { items } = workspace.listing(id);
  if (translated) print(`${strings}: ${translated}`);
  const tally = ['added', 'replaced', 'deleted'].map(
    (kind) => `${items.filter((item) => item.change === kind).length} ${kind}`,
  );
  print(
    `${output}: wrote and verified ${counted(saved!.size, 'byte')}; ${tally.join(', ')}, ${staged.unchanged} unchanged`,
  );
}

export const pack = (options: PackOptions): Promise<void> =>
  attempt(options.output, () => packFolder(options));
