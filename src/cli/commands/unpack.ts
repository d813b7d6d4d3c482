import { join, resolve } from 'node:path';
import { inEnglish } from '../../core/base/problems';
import type { Item } from '../../core/contracts/item';
import { batchFolders, batchNames } from '../../core/operations/extract/batchNames';
import { ENGLISH_NOTE } from '../../core/operations/extract/failureNote';
import { MANIFEST_FILE } from '../../core/operations/extract/manifest';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { itemsIn, type Scope } from '../../core/workspace/listing';
import { diskTarget, writeFile } from '../diskTarget';
import { findInputs, type Inputs } from '../inputs';
import { willWriteIn } from '../interrupt';
import { applyPalette, jobs, openInputs, scopeOf, workspace, type OpenedArchive } from '../openArchives';
import { attempt, counted, print, printFailure, printNotice, terminalJob } from '../terminal';

interface UnpackOptions {
  input: string[];
  output: string;
  verbose?: boolean;
  force?: boolean;
  merged?: boolean;
  manifest?: boolean;
  png?: boolean;
  palette?: string;
  filter?: string[];
  listfile?: string[];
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

async function unpackOne({ file, id, subfolder }: Part, scope: Scope, options: UnpackOptions): Promise<void> {
  const { input, output, listfile = [], palette = [], force } = options;
  const folder = join(output, subfolder);
  const target = diskTarget({
    output,
    subfolder,
    overwrite: force,
    inputs: input.concat(listfile, palette),
    onEnter: willWriteIn,
  });
  const job = terminalJob(options.verbose ? undefined : 'extracting');
  const report = await jobs.extract(
    { parts: [{ id, name: '', scope }], png: options.png, note: ENGLISH_NOTE },
    { ...job, target, onWritten: options.verbose ? printEntry : undefined },
  );

  const reason = force ? 'it is an archive that is being read' : 'it exists (--force overwrites)';
  for (const path of report.skipped) printNotice('skipped', join(folder, path), reason);
  for (const { path, problem } of report.warnings) printNotice('warning', file, path, inEnglish(problem));
  for (const { path, problem } of report.unconverted)
    printNotice('not converted', file, path, inEnglish(problem));
  for (const { path, problem } of report.failures) printFailure(file, path, inEnglish(problem));
  print(
    `${file}: extracted ${counted(report.written, 'file')} (${counted(report.bytes, 'byte')}) to ${folder}; ` +
      `${report.skipped.length} skipped, ${report.failures.length} failed` +
      (report.warnings.length > 0 ? `, ${counted(report.warnings.length, 'warning')}` : ''),
  );
}

function separateParts({ archives, areSeveral }: Inputs, opened: OpenedArchive[]): Part[] {
  const files = archives.map(({ file }) => file);
  const subfolders = areSeveral ? batchFolders(files.map((file) => resolve(file))) : [''];
  return opened.map(({ file, id }) => ({ file, id, subfolder: subfolders[files.indexOf(file)] }));
}

async function mergedPart({ archives, isWhole }: Inputs, opened: OpenedArchive[]): Promise<Part> {
  if (!isWhole || opened.length < archives.length)
    throw new Error('Nothing was written: without every archive, the files would not be what the game sees.');
  const { id, order } = await jobs.merge({}, terminalJob());
  const names = order.map((member) => opened.find((each) => each.id === member)!.file);
  printNotice('note', 'load order, lowest first', names.join(', '));
  return { file: `${counted(opened.length, 'archive')} merged`, id, subfolder: '' };
}

export async function unpack(options: UnpackOptions): Promise<void> {
  if (options.palette) await applyPalette(options.palette);
  const inputs = await findInputs(options.input, options.output);
  const opened = await openInputs(inputs.archives, options.listfile, { readsAll: !options.filter });
  const input = inputs.archives.map(({ diskPath }) => diskPath);
  const parts = options.merged ? [await mergedPart(inputs, opened)] : separateParts(inputs, opened);
  const scope = scopeOf(
    parts.map(({ id }) => id),
    options.filter,
  );
  for (const part of parts) {
    if (options.filter && itemsIn(workspace.listing(part.id), scope).length === 0)
      printNotice('note', part.file, 'no file matches');
    else await attempt(part.file, () => unpackOne(part, scope, { ...options, input }));
  }
  if (!options.manifest || parts.length === 0) return;
  const [path, isBatch] = [join(options.output, MANIFEST_FILE), inputs.areSeveral && !options.merged];
  await attempt(path, async () => {
    const files = inputs.archives.map(({ file }) => file);
    const all = batchNames(files.map((file) => resolve(file)));
    const names = isBatch ? parts.map(({ file }) => all[files.indexOf(file)]) : undefined;
    const csv = await jobs.manifest(
      { ids: parts.map(({ id }) => id), scope, isBatch, names },
      terminalJob('listing'),
    );
    await writeFile(path, new Uint8Array(await csv.arrayBuffer()));
    print(`${path}: wrote the manifest`);
  });
}
