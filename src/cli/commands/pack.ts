import { basename, dirname } from 'node:path';
import type { FileProblem } from '../../core/base/job';
import { extensionOf } from '../../core/base/paths';
import { inEnglish } from '../../core/base/problems';
import type { Finding } from '../../core/contracts/rules';
import type { Side } from '../../core/operations/mods/outcome';
import { findingLine, inBrief, LEVEL_NAMES } from '../../core/operations/rules/findings';
import type { NewFormat } from '../../core/operations/save/newArchive';
import type { DocumentId } from '../../core/workspace/editedArchive';
import type { EditReport } from '../../core/workspace/edits';
import { hasPrefix, holdingsOf, isArchive, type Sources } from '../earlierOutput';
import { diskFile, fileIdentity, outputPathOf } from '../files';
import { folderFiles, type FolderFile } from '../folderFiles';
import { findOneInput, type Input } from '../inputs';
import { willWriteIn } from '../interrupt';
import { applyPalette, jobs, openInputs, workspace } from '../openArchives';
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
  shrink?: boolean;
  force?: boolean;
  asIs?: boolean;
  palette?: string;
  listfile?: string[];
}

const NOTHING_WRITTEN = 'Nothing was written.';
/** A map's header lies before its archive, so no folder has it. */
const MAP_FILE = /^war3(map|campaign)\.(j|lua|w3[ief])$/i;
const NO_MAP_HEADER =
  'A new archive has no map header, which holds the title for the game’s lists. To keep it, pack with --base and the original map.';

function checkNotAnInput(
  outputId: string | undefined,
  { base, listfile, strings, palette, mod }: PackOptions,
): void {
  for (const [role, paths = []] of Object.entries({ original: base, listfile, CSV: strings, palette, mod }))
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

async function startingPoint(
  { format, output, listfile, align }: PackOptions,
  base?: Input,
): Promise<DocumentId> {
  if (!format && base === undefined) throw new Error('Give either --base or --format.');
  const [opened] = format
    ? [{ faults: [], ...(await jobs.create({ format, name: output }, terminalJob())) }]
    : await openInputs([base!], listfile);
  if (!opened || opened.faults.length > 0) throw new Error(NOTHING_WRITTEN);
  const { archive } = workspace.archive(opened.id);
  if (archive.container.loose) throw new Error(`${base!.file} is not an MPQ or GDF archive.`);
  if (align !== undefined && !archive.facts().some(({ label }) => label === 'alignment'))
    throw new Error('--align applies only to an indexed GDF (GDF0, GDF1 or GDF2).');
  return opened.id;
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
  const { output, asIs, deleteMissing } = request;
  const files = asIs ? all : await withoutEarlierOutputs(id, all, output);
  const command = { kind: 'import', files, deleteMissing, asIs, fromTopLevel: true } as const;
  const report = await jobs.edit({ id, command }, terminalJob('comparing'));
  for (const path of report.ignored)
    printNotice('left out', path, 'a system file or the archive’s own record');
  refuseAny(output, report.problems);
  for (const { path, problem, isLoss } of report.warnings)
    printNotice(isLoss ? 'converted' : 'warning', path, inEnglish(problem));
  return report;
}

async function packFolder(request: PackOptions): Promise<void> {
  const { input, strings, output, align } = request;
  const base = request.base === undefined ? undefined : await findOneInput([request.base], '--base');
  if (request.base !== undefined && !base) throw new Error(NOTHING_WRITTEN);
  const target = outputPathOf(output);
  const [outputId, baseId] = [target, base?.diskPath ?? target].map(fileIdentity);
  checkNotAnInput(outputId, { ...request, base: base?.diskPath });
  if (request.palette) await applyPalette(request.palette);
  const id = await startingPoint(request, base);

  const merged = request.mod
    ? await (await import('../applyMods')).applyMods(request.mod, id, request.prefer)
    : [];
  if (!merged) throw new Error(NOTHING_WRITTEN);

  // The original and the output may lie in the folder.
  const found = input === undefined ? [] : folderFiles(input);
  const files = found.filter(({ identity }) => identity !== outputId && identity !== baseId);
  if (input !== undefined && files.length === 0) throw new Error(`There are no files in ${input}.`);
  const report = input === undefined ? undefined : await importFolder(id, files, request);
  const translated = strings && (await applyStrings(strings, base!.file, id, request.encoding));
  if (strings && !translated) throw new Error(NOTHING_WRITTEN);
  const isInFolder = found.some(({ identity }) => identity === outputId);
  if (outputId) await checkReplaceable(target, await sourcesOf(id, files), isInFolder, request.force);

  if (request.format && files.some(({ path }) => MAP_FILE.test(path)))
    printNotice('warning', output, NO_MAP_HEADER);

  const job = terminalJob('packing');
  const told = new Set(report?.warnings.map(({ path, problem }) => path + problem.code));
  const tell = (findings: Finding[], isNote: boolean): void => {
    const untold = findings.filter(({ at, problem }) => !told.has(at?.path + problem.code));
    for (const finding of inBrief(untold).filter(({ level }) => (level === 'note') === isNote))
      printNotice(
        LEVEL_NAMES[finding.level === 'error' ? 'warning' : finding.level],
        output,
        findingLine(finding),
      );
  };
  const { findings, saved } = await jobs.save(
    { id, options: { fileName: basename(output), alignment: align, shrink: request.shrink } },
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
  const unchanged = report?.unchanged ?? 0;
  const tally = ['added', 'replaced', 'deleted'].map(
    (kind) => `${items.filter((item) => item.change === kind).length} ${kind}`,
  );
  print(
    `${output}: wrote and verified ${counted(saved!.size, 'byte')}; ${tally.join(', ')}, ${unchanged} unchanged`,
  );
  if (request.shrink && base !== undefined) {
    const spared = base.size - saved!.size;
    print(
      `${output}: ${counted(Math.abs(spared), 'byte')} ${spared < 0 ? 'larger' : 'smaller'} than ${base.file}`,
    );
  }
}

export const pack = (options: PackOptions): Promise<void> =>
  attempt(options.output, () => packFolder(options));
