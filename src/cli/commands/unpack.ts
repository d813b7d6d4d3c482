import { mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { inEnglish } from '../../core/base/problems';
import type { Item } from '../../core/contracts/item';
import { exportFolders } from '../../core/operations/extract/exportPaths';
import { extractItems } from '../../core/operations/extract/extract';
import { addFailureNote } from '../../core/operations/extract/failureNote';
import { diskTarget } from '../diskTarget';
import { openArchives, workspace, type OpenedFile } from '../openArchives';
import { attempt, counted, print, printFailure, printNotice, terminalJob } from '../terminal';

interface UnpackOptions {
  input: string[];
  output: string;
  verbose?: boolean;
  force?: boolean;
  listfile?: string;
}

function printEntry({ path, entry }: Item): void {
  print(path, entry!.offset, entry!.size, entry!.codec);
}

async function unpackOne({ file, id }: OpenedFile, folder: string, options: UnpackOptions): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const paths = workspace.listing(id).exportPaths;
  const target = diskTarget(folder, Boolean(options.force), options.input);
  const report = options.verbose
    ? await extractItems(paths, target, terminalJob(), { onWritten: printEntry })
    : await extractItems(paths, target, terminalJob('extracting'));

  const reason = options.force ? 'it is an archive that is being read' : 'it exists (--force overwrites)';
  for (const path of report.skipped) printNotice('skipped', join(folder, path), reason);
  for (const { path, problem } of report.warnings) printNotice('warning', file, path, inEnglish(problem));
  for (const { path, problem } of report.failures) printFailure(file, path, inEnglish(problem));
  await addFailureNote(target, report);
  print(
    `${file}: extracted ${counted(report.written, 'file')} (${counted(report.bytes, 'byte')}) to ${folder}; ` +
      `${report.skipped.length} skipped, ${report.failures.length} failed`,
  );
}

export async function unpack(options: UnpackOptions): Promise<void> {
  const files = [...new Set(options.input)];
  const subfolders = files.length > 1 ? exportFolders(files.map((file) => parse(file).name)) : [''];
  for (const opened of await openArchives(files, options.listfile)) {
    const folder = join(options.output, subfolders[files.indexOf(opened.file)]);
    await attempt(opened.file, () => unpackOne(opened, folder, options));
  }
}
