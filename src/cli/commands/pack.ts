import { basename, dirname, resolve } from 'node:path';
import type { FileProblem } from '../../core/base/job';
import { extensionOf, pathKey } from '../../core/base/paths';
import { inEnglish } from '../../core/base/problems';
import type { Item } from '../../core/contracts/item';
import type { Finding } from '../../core/contracts/rules';
import { kindOfExtension } from '../../core/filetypes/registry';
import { isClutter } from '../../core/operations/edit/staged';
import type { Side } from '../../core/operations/mods/outcome';
import { findingLine, inBrief, LEVEL_NAMES } from '../../core/operations/rules/findings';
import type { NewFormat } from '../../core/operations/save/newArchive';
import type { DocumentId } from '../../core/workspace/editedArchive';
import type { EditReport } from '../../core/workspace/edits';
import { batchMembers } from '../batchMembers';
import { hasPrefix, holdingsOf, isArchive, type Sources } from '../earlierOutput';
import { diskFile, fileIdentity, outputPathOf } from '../files';
import { folderFiles, type FolderFile } from '../folderFiles';
import { findInputs, onlyInput, pathsRead, type Input, type Inputs } from '../inputs';
import { willWriteIn } from '../interrupt';
import { applyPalette, jobs, openBeside, openInputs, workspace } from '../openArchives';
import { deletedBy, excludedBy } from '../patterns';
import { attempt, counted, print, printFailure, printNotice, terminalJob } from '../terminal';
import { writeVerified } from '../writeVerified';
import { applyStrings } from './strings';

interface PackOptions {
  input?: string;
  mod?: string[];
  prefer?: Side;
  strings?: string;
  encoding?: string;
  output: string;
  base?: string;
  format?: NewFormat;
  align?: number;
  deleteMissing?: boolean;
  exclude?: string[];
  delete?: string[];
  onlyChanges?: boolean;
  compact?: boolean;
  shrink?: boolean;
  force?: boolean;
  asIs?: boolean;
  palette?: string;
  with?: string[];
  listfile?: string[];
  /** It is one of several, which get a line each. */
  isOfBatch?: boolean;
}

/** One archive to write. */
interface Task {
  id: DocumentId;
  base?: Input;
  /** What its folder is called in that of a batch. */
  subfolder?: string;
  /** All that its folder holds, if it has one. */
  found?: FolderFile[];
}

const NOTHING_WRITTEN = 'Nothing was written.';

function checkNotAnInput({ output, listfile, strings, palette, mod }: PackOptions): void {
  const outputId = fileIdentity(outputPathOf(output));
  const roles = { original: [...pathsRead], listfile, CSV: strings, palette, mod };
  for (const [role, paths = []] of Object.entries(roles))
    if (outputId && [paths].flat().some((path) => fileIdentity(path) === outputId))
      throw new Error(`This is the ${role}, which is never changed. Choose another output.`);
}

/** A file is replaced only where it is plainly an earlier output, so that nothing is lost with it. */
async function checkReplaceable(
  target: string,
  sources: Sources,
  isInFolder: boolean,
  force = false,
): Promise<void> {
  if (!isInFolder && (force || diskFile(target).size === 0)) return;
  const holdings = await holdingsOf(target, sources);
  if (isInFolder && !holdings?.sharesFiles)
    throw new Error('This is one of the files to pack, which are never changed. Choose another output.');
  if (force) return;
  const extra = await holdings?.findExtra();
  if (holdings && !extra) return;
  const cause = holdings ? `holds what the folder and the base lack: ${extra}` : 'is not an archive';
  throw new Error(`This file exists, and ${cause}. Choose another output, or overwrite it with --force.`);
}

function checkStartingPoint({ id, base }: Task, { align }: PackOptions): void {
  const { archive } = workspace.archive(id);
  if (archive.faults.length > 0) throw new Error(NOTHING_WRITTEN);
  if (archive.container.loose) throw new Error(`${base!.file} is not an MPQ or GDF archive.`);
  if (align !== undefined && !archive.facts().some(({ label }) => label === 'alignment'))
    throw new Error('--align applies only to an indexed GDF (GDF0, GDF1 or GDF2).');
}

function refuseAny(output: string, problems: FileProblem[]): void {
  for (const { path, problem } of problems) printFailure(output, path, inEnglish(problem));
  if (problems.length > 0) throw new Error(NOTHING_WRITTEN);
}

const sourcesOf = async (id: DocumentId, files: readonly FolderFile[]): Promise<Sources> => ({
  folder: files.map(({ path }) => path),
  items: await jobs.listFiles({ id }, terminalJob()),
  hasPrefix: hasPrefix(workspace.archive(id).archive),
});

/** An archive of the output's type that has a file of the folder was written there by an earlier run. */
async function withoutEarlierOutputs(
  id: DocumentId,
  all: FolderFile[],
  output: string,
): Promise<FolderFile[]> {
  const earlier = new Set<FolderFile>();
  for (const file of all) {
    const { path, diskPath } = file;
    if (extensionOf(path) !== extensionOf(basename(output)) || workspace.listing(id).itemAt(path)) continue;
    if (!(await isArchive(diskPath)) || !(await holdingsOf(diskPath, await sourcesOf(id, all)))?.sharesFiles)
      continue;
    earlier.add(file);
    printNotice('left out', path, 'an earlier output (--as-is packs it)');
  }
  return all.filter((file) => !earlier.has(file));
}

async function importFolder(id: DocumentId, all: FolderFile[], request: PackOptions): Promise<EditReport> {
  const { output, asIs, deleteMissing, isOfBatch } = request;
  const files = asIs ? all : await withoutEarlierOutputs(id, all, output);
  const command = { kind: 'import', files, deleteMissing, asIs, fromTopLevel: true } as const;
  const report = await jobs.edit({ id, command }, terminalJob('comparing'));
  const where = isOfBatch ? [output] : [];
  for (const path of isOfBatch ? report.ignored.filter(isClutter) : report.ignored)
    printNotice('left out', ...where, path, 'a system file or the archive’s own record');
  refuseAny(output, report.problems);
  for (const { path, problem, isLoss } of report.warnings)
    printNotice(isLoss ? 'converted' : 'warning', ...where, path, inEnglish(problem));
  return report;
}

/** What is excluded is not missing from the folder, so it stays in the archive. */
async function applyDeletions(
  { id, subfolder }: Task,
  { output, exclude = [], delete: patterns = [] }: PackOptions,
): Promise<void> {
  async function edit(kind: 'revert' | 'delete', isMeant: (item: Item) => boolean): Promise<void> {
    const files = workspace.listing(id).items.flatMap((item) => (isMeant(item) ? item.id : []));
    if (files.length > 0)
      refuseAny(output, (await jobs.edit({ id, command: { kind, files } }, terminalJob())).problems);
  }
  const [isExcluded, isDeleted] = [excludedBy(exclude, subfolder), deletedBy(patterns, subfolder)];
  if (exclude.length > 0)
    await edit('revert', ({ change, path }) => change === 'deleted' && isExcluded(path));
  if (patterns.length > 0)
    await edit('delete', ({ change, path }) => change !== 'deleted' && isDeleted(path));
}

/** A pattern that matches nothing is a slip, and the file that it meant would stay. Not so a habit such as "*.psd". */
async function checkPatterns(
  tasks: Task[],
  { delete: deleted = [], exclude = [] }: PackOptions,
): Promise<void> {
  const excluded = exclude.filter((pattern) => /[\\/]./.test(pattern));
  if (deleted.length + excluded.length === 0) return;
  const lists: { paths: string[]; subfolder?: string }[] = [];
  for (const { id, found = [], subfolder } of tasks)
    lists.push({
      subfolder,
      paths: [...found, ...(await jobs.listFiles({ id }, terminalJob()))].map(({ path }) => path),
    });
  const idle = (patterns: string[], matcher: typeof deletedBy): string[] =>
    patterns.filter(
      (pattern) => !lists.some(({ paths, subfolder }) => paths.some(matcher([pattern], subfolder))),
    );
  for (const pattern of idle(excluded, excludedBy))
    printNotice(
      'warning',
      `No file matches --exclude ${pattern}. A path counts from inside the folder of -i.`,
    );
  const [slip] = idle(deleted, deletedBy);
  if (slip !== undefined) throw new Error(`No file matches --delete ${slip}. ${NOTHING_WRITTEN}`);
}

/** What a game asks of every archive is said once for a batch. */
const notesGiven = new Set<string>();

async function packArchive(task: Task, request: PackOptions): Promise<void> {
  const { id, base, found = [] } = task;
  const { input, strings, output, align, shrink, compact, onlyChanges, isOfBatch } = request;
  const target = outputPathOf(output);
  const [outputId, baseId] = [target, base?.diskPath ?? target].map(fileIdentity);
  checkStartingPoint(task, request);

  const merged = request.mod
    ? await (await import('../applyMods')).applyMods(request.mod, id, request.prefer)
    : [];
  if (!merged) throw new Error(NOTHING_WRITTEN);

  // The original and the output may lie in the folder.
  const others = found.filter(({ identity }) => identity !== outputId && identity !== baseId);
  const isExcluded = excludedBy(request.exclude ?? [], task.subfolder);
  const files = others.filter(({ path }) => !isExcluded(path));
  if (input !== undefined && (isOfBatch ? others : files).length === 0)
    throw new Error(
      `There are no files in ${input}${others.length > 0 ? ' but those that are excluded' : ''}.`,
    );
  const report = input === undefined ? undefined : await importFolder(id, files, request);
  const brought = new Set(request.delete && files.map(({ path }) => pathKey(path)));
  const untouched = (): number =>
    workspace.listing(id).items.filter(({ change, path }) => !change && brought.has(pathKey(path))).length;
  const before = untouched();
  await applyDeletions(task, request);
  const unchanged = (report?.unchanged ?? 0) - (before - untouched());
  if (isOfBatch && onlyChanges && workspace.archive(id).counts.changed === 0 && !outputId)
    return print(`${output}: not written, since nothing is changed`);
  const translated = strings && (await applyStrings(strings, base!.file, id, request.encoding));
  if (strings && !translated) throw new Error(NOTHING_WRITTEN);
  const isInFolder = found.some(({ identity }) => identity === outputId);
  if (outputId) await checkReplaceable(target, await sourcesOf(id, others), isInFolder, request.force);

  const job = terminalJob('packing');
  const told = new Set(report?.warnings.map(({ path, problem }) => path + problem.code));
  const tell = (findings: Finding[], isNote: boolean): void => {
    const untold = findings.filter(({ at, problem }) => !told.has(at?.path + problem.code));
    for (const finding of inBrief(untold).filter(({ level }) => (level === 'note') === isNote)) {
      const line = findingLine(finding);
      if (isNote && !finding.at && notesGiven.has(line)) continue;
      notesGiven.add(line);
      printNotice(LEVEL_NAMES[finding.level === 'error' ? 'warning' : finding.level], output, line);
    }
  };
  const { findings, saved } = await jobs.save(
    { id, options: { fileName: basename(output), alignment: align, shrink, compact, onlyChanges } },
    {
      ...job,
      confirm: async (found) => (tell(found, false), true),
      deliver(checked) {
        willWriteIn(dirname(target));
        return writeVerified(checked, target, job);
      },
    },
  );
  refuseAny(
    output,
    findings.flatMap(({ stopsSave, at, problem }) =>
      stopsSave ? { path: at?.path ?? output, problem } : [],
    ),
  );
  tell(findings, true);
  const { items } = workspace.listing(id);
  for (const line of merged) print(line);
  if (translated) print(`${strings}: ${translated}`);
  const tally = ['added', 'replaced', 'deleted'].map(
    (kind) => `${items.filter((item) => item.change === kind).length} ${kind}`,
  );
  print(
    `${output}: wrote and verified ${counted(saved!.size, 'byte')}; ${tally.join(', ')}, ${unchanged} unchanged`,
  );
  if ((shrink || compact) && base && !isOfBatch) {
    const spared = base.size - saved!.size;
    print(
      `${output}: ${counted(Math.abs(spared), 'byte')} ${spared < 0 ? 'larger' : 'smaller'} than ${base.file}`,
    );
  }
}

async function packOne(request: PackOptions, base?: Input): Promise<void> {
  const { input, output, format, listfile } = request;
  if (!format && !base)
    throw new Error(request.base === undefined ? 'Give either --base or --format.' : NOTHING_WRITTEN);
  checkNotAnInput(request);
  const [opened] = format
    ? [await jobs.create({ format, name: output }, terminalJob())]
    : await openInputs([base!], listfile);
  if (!opened) throw new Error(NOTHING_WRITTEN);
  const task = { id: opened.id, base, found: input === undefined ? undefined : folderFiles(input) };
  await checkPatterns([task], request);
  await packArchive(task, request);
}

async function packBatch(request: PackOptions, { archives }: Inputs): Promise<void> {
  const members = await batchMembers(archives, request);
  await checkPatterns(members, request);
  for (const { input, output, ...task } of members)
    await attempt(output, async () => {
      checkNotAnInput({ ...request, output });
      await packArchive(task, { ...request, input, output, isOfBatch: true });
    });
}

export async function pack(request: PackOptions): Promise<void> {
  const { base, input, output, palette, mod, strings } = request;
  await attempt(output, async () => {
    const bases = base === undefined ? undefined : await findInputs([base], output, input ?? output);
    if (palette) await applyPalette(palette);
    // The game's folder has the original too.
    const [beside, own] = [
      await findInputs(request.with ?? []),
      bases?.archives.map(({ file }) => resolve(file)),
    ];
    const others = beside.archives.filter(({ file }) => !own?.includes(resolve(file)));
    if (!beside.isWhole || !(await openBeside(others))) throw new Error(NOTHING_WRITTEN);
    const isForOne = mod || strings || kindOfExtension(extensionOf(basename(output))) === 'archive';
    if (bases?.areSeveral && !isForOne) await packBatch(request, bases);
    else await packOne(request, bases && onlyInput(bases, '--base'));
  });
}
