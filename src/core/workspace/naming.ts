import type { Job } from '../base/job';
import { applyName, namesOf } from '../containers/shared/naming';
import type { Archive } from '../contracts/archive';
import { surveyItems, unsurveyedItems } from '../operations/jobs/survey';
import { recoverNames } from '../operations/names/recover';
import type { DocumentId } from './editedArchive';
import { Workspace } from './workspace';

const hasNameless = ({ entries }: Archive): boolean => entries.some((entry) => entry.name === undefined);

/** Recovers one archive's names on this thread, with the help of the others and for their benefit. */
export async function recoverAmong(
  workspace: Workspace,
  { id }: { id: DocumentId },
  job: Job,
): Promise<void> {
  const { archive } = workspace.archive(id);
  if (!hasNameless(archive)) return;
  const others = [...workspace.archives.values()]
    .map((open) => open.archive)
    .filter((other) => other !== archive);
  await recoverNames(
    archive,
    { lists: [{ source: 'otherArchive', names: others.flatMap(namesOf) }] },
    job,
    () => undefined,
  );
  for (const other of others.filter(hasNameless))
    for (const name of namesOf(archive)) applyName(other, name, 'otherArchive');
  for (const open of workspace.archives.values()) open.revision++;
}

/** Reads the start of each entry whose type or size the tables do not tell. */
export async function survey(workspace: Workspace, { id }: { id: DocumentId }, job?: Job): Promise<void> {
  const opened = workspace.archive(id);
  await surveyItems(unsurveyedItems(opened.archive), workspace.pooled(job)).finally(() => opened.revision++);
}
