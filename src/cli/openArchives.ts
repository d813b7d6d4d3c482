import type { Archive } from '../core/contracts/archive';
import { applyName, namesOf } from '../core/containers/shared/naming';
import { openArchive } from '../core/operations/open/openArchive';
import type { Job } from '../core/base/job';
import { surveyItems, unsurveyedItems } from '../core/operations/jobs/survey';
import { applyUserListfile } from '../core/operations/names/listfile';
import { recoverNames } from '../core/operations/names/recover';
import { inEnglish } from '../core/base/problems';
import { fileSource } from './files';
import { attempt, printFailure, terminalJob } from './terminal';

export interface OpenedFile {
  file: string;
  archive: Archive;
}

const ignore = (): void => {};

const hasNameless = ({ entries }: Archive): boolean => entries.some((entry) => entry.name === undefined);

async function recoverAmong(archives: readonly Archive[], archive: Archive, job: Job): Promise<void> {
  if (!hasNameless(archive)) return;
  const others = archives.filter((other) => other !== archive);
  await recoverNames(
    archive,
    { lists: [{ source: 'otherArchive', names: others.flatMap(namesOf) }] },
    job,
    ignore,
  );
  for (const other of others.filter(hasNameless))
    for (const name of namesOf(archive)) applyName(other, name, 'otherArchive');
}

/** Opens what it can, reports the rest, and recovers names as the page does, from each other too. */
export async function openArchives(files: readonly string[], listfile?: string): Promise<OpenedFile[]> {
  const list = listfile === undefined ? undefined : fileSource(listfile);
  const job = terminalJob('finding names');
  const opened: OpenedFile[] = [];
  for (const file of files) {
    await attempt(file, async () => {
      const archive = await openArchive({ kind: 'local', source: fileSource(file) });
      for (const fault of archive.faults) printFailure(file, inEnglish(fault));
      opened.push({ file, archive });
    });
  }

  const archives = opened.map(({ archive }) => archive);
  if (list) await applyUserListfile(archives, list, job, ignore);
  for (const { file, archive } of opened) await attempt(file, () => recoverAmong(archives, archive, job));
  for (const { file, archive } of opened)
    await attempt(file, () => surveyItems(unsurveyedItems(archive), job));
  return opened;
}
