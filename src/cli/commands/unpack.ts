import { join, parse } from 'node:path';
import { inEnglish } from '../../core/base/problems';
import type { Item } from '../../core/contracts/item';
import { exportFolders } from '../../core/operations/extract/exportPaths';
import { extractItems } from '../../core/operations/extract/extract';
import { addFailureNote } from '../../core/operations/extract/failureNote';
import { pngPaths } from '../../core/operations/extract/pngPaths';
import { loadOrder, merge } from '../../core/workspace/combining';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { pngConversion } from '../../core/workspace/pngConversion';
import { diskTarget } from '../diskTarget';
import { matching } from '../matching';
import { applyPalette, openArchives, workspace, type OpenedFile } from '../openArchives';
import { attempt, counted, print, printFailure, printNotice, terminalJob } from '../terminal';

interface UnpackOptions {
  input: string[];
  output: string;
  verbose?: boolean;
  force?: boolean;
  merged?: boolean;
  png?: boolean;
  palette?: string;
  filter?: string[];
  listfile?: string;
}

/** One archive, or the merged view of all. */
interface Part {
  /** What messages call it. */
  file: string;
  id: DocumentId;
  subfolder: string;
}

function printEntry({ path, entry }: Item): void {
  print(path, entry!.offset, entry!.size, entry!.codec);
}

async function unpackOne(
  { file, id, subfolder }: Part,
  items: Item[],
  options: UnpackOptions,
): Promise<void> {
  const { input, output, listfile = [], palette = [], force } = options;
  const { exportPaths } = workspace.listing(id);
  const paths = new Map(items.map((item) => [item, exportPaths.get(item)!]));
  const folder = join(output, subfolder);
  const target = diskTarget({ output, subfolder, overwrite: force, inputs: input.concat(listfile, palette) });
  const job = terminalJob(options.verbose ? undefined : 'extracting');
  const report = await extractItems(paths, target, job, {
    onWritten: options.verbose ? printEntry : undefined,
    convert: options.png ? pngConversion(workspace, pngPaths(exportPaths), job, id) : undefined,
  });

  const reason = force ? 'it is an archive that is being read' : 'it exists (--force overwrites)';
  for (const path of report.skipped) printNotice('skipped', join(folder, path), reason);
  for (const { path, problem } of report.warnings) printNotice('warning', file, path, inEnglish(problem));
  for (const { path, problem } of report.unconverted)
    printNotice('not converted', file, path, inEnglish(problem));
  for (const { path, problem } of report.failures) printFailure(file, path, inEnglish(problem));
  await addFailureNote(target, report);
  print(
    `${file}: extracted ${counted(report.written, 'file')} (${counted(report.bytes, 'byte')}) to ${folder}; ` +
      `${report.skipped.length} skipped, ${report.failures.length} failed`,
  );
}

function separateParts(files: string[], opened: OpenedFile[]): Part[] {
  const subfolders = files.length > 1 ? exportFolders(files.map((file) => parse(file).name)) : [''];
  return opened.map(({ file, id }) => ({ file, id, subfolder: subfolders[files.indexOf(file)] }));
}

function mergedPart(files: string[], opened: OpenedFile[]): Part {
  if (opened.length < files.length)
    throw new Error('Nothing was written: without every archive, the files would not be what the game sees.');
  const [id, order] = [workspace.newId(), loadOrder(workspace)];
  merge(workspace, { id, order });
  const names = order.map((member) => opened.find((each) => each.id === member)!.file);
  printNotice('note', 'load order, lowest first', names.join(', '));
  return { file: `${counted(opened.length, 'archive')} merged`, id, subfolder: '' };
}

export async function unpack(options: UnpackOptions): Promise<void> {
  if (options.palette) await applyPalette(options.palette);
  const files = [...new Set(options.input)];
  const opened = await openArchives(files, options.listfile);
  const parts = options.merged ? [mergedPart(files, opened)] : separateParts(files, opened);
  const chosen = matching(
    parts.map(({ id }) => workspace.listing(id).items),
    options.filter,
  );
  for (const [index, part] of parts.entries()) {
    if (options.filter && chosen[index].length === 0) printNotice('note', part.file, 'no file matches');
    else await attempt(part.file, () => unpackOne(part, chosen[index], options));
  }
}
