import { basename } from 'node:path';
import { inEnglish } from '../core/base/problems';
import type { Archive } from '../core/contracts/archive';
import { applyUserListfile } from '../core/operations/names/listfile';
import type { DocumentId } from '../core/workspace/editedArchive';
import { recoverAmong, survey } from '../core/workspace/naming';
import { supplyPalette } from '../core/workspace/supplyPalette';
import { Workspace } from '../core/workspace/workspace';
import { describeError } from './describeError';
import { diskFile, fileSource } from './files';
import { attempt, printFailure, terminalJob } from './terminal';
import { threadRunner } from './threadRunner';

export interface OpenedFile {
  file: string;
  id: DocumentId;
  archive: Archive;
}

export const workspace = new Workspace({ runner: threadRunner });

/** Opens what it can, reports the rest, and recovers names as the page does, from each other too. */
export async function openArchives(files: readonly string[], listfile?: string): Promise<OpenedFile[]> {
  const list = listfile === undefined ? undefined : fileSource(listfile);
  const job = terminalJob('finding names');
  const opened: OpenedFile[] = [];
  for (const file of files) {
    await attempt(file, async () => {
      const { id, archive } = await workspace.open(diskFile(file), { name: basename(file) });
      for (const fault of archive.faults) printFailure(file, inEnglish(fault));
      opened.push({ file, id, archive });
    });
  }

  const archives = opened.map(({ archive }) => archive);
  if (list) await applyUserListfile(archives, list, job, () => undefined);
  for (const { file, id } of opened) await attempt(file, () => recoverAmong(workspace, { id }, job));
  for (const { file, id } of opened) await attempt(file, () => survey(workspace, { id }, job));
  return opened;
}

export async function applyPalette(file: string): Promise<void> {
  await supplyPalette(workspace, basename(file), diskFile(file)).catch((error: unknown) => {
    throw new Error(`${file}: ${describeError(error, file)}`);
  });
}
