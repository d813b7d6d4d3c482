import { hex32, MiB } from '../base/bytes';
import type { Job } from '../base/job';
import { applyName, hasNameless, namesOf } from '../containers/shared/naming';
import { noteLearnt, type Archive, type NameSource, type RawName } from '../contracts/archive';
import { isNameless } from '../contracts/item';
import { rootOf, type SourceRef } from '../contracts/sourceRef';
import type { TaskOutput } from '../operations/jobs/job';
import { recordSurvey, surveyItems, unsurveyedItems } from '../operations/jobs/survey';
import type { ArchiveCopy, NameSearch, NamesEvent } from '../operations/names/tasks';
import type { DocumentId } from './editedArchive';
import { Workspace } from './workspace';

/** A larger archive on a server is not read through unless the user asks. */
const MAX_UNASKED_REMOTE_BYTES = 32 * MiB;
/** Correcting sizes means unpacking; past this it is left to when each file is used. */
const MAX_SIZE_SURVEY_BYTES = 128 * MiB;
/** New names mean a new tree, which must not take the time of the search. */
const REDRAW_INTERVAL_MS = { least: 700, perEntry: 0.03 };

const countNameless = (archives: readonly Archive[]): number =>
  archives.reduce(
    (sum, { entries }) =>
      entries.reduce((total, { name, decoy }) => total + Number(name === undefined && !decoy), sum),
    0,
  );

function copyOf({ ref, entries }: Archive): ArchiveCopy {
  const found = entries.filter(
    ({ nameSource }) => nameSource && nameSource !== 'listfile' && nameSource !== 'index',
  );
  return { ref, known: found.map((entry) => ({ rawName: entry.rawName!, source: entry.nameSource! })) };
}

/** Applies what a search finds as it comes. One that is cancelled keeps what it had found. */
async function runSearch(
  workspace: Workspace,
  archives: Archive[],
  search: NameSearch,
  job: Job,
): Promise<TaskOutput<'searchNames'> & { named: number }> {
  const before = countNameless(archives);
  const entries = archives.reduce((sum, archive) => sum + archive.entries.length, 0);
  const interval = Math.max(REDRAW_INTERVAL_MS.least, REDRAW_INTERVAL_MS.perEntry * entries);
  const found: NamesEvent[] = [];
  let drawnAt = 0;
  function applyFound(): void {
    for (const { archiveIndex, names } of found.splice(0))
      for (const { rawName, source } of names) applyName(archives[archiveIndex], rawName, source);
  }
  function onEvent(event: NamesEvent): void {
    found.push(event);
    if (Date.now() - drawnAt < interval) return;
    drawnAt = Date.now();
    applyFound();
    workspace.announce().catch(() => undefined);
  }
  const { runner, nameRunner = runner } = workspace.host;
  const result = await nameRunner
    .run('searchNames', { copies: archives.map(copyOf), search }, job.signal, undefined, {
      onEvent,
      onProgress: job.report,
    })
    .finally(applyFound);
  return { ...result, named: before - countNameless(archives) };
}

/** True if any entry gained a name. */
function applyList(archive: Archive, names: RawName[], source: NameSource): boolean {
  const { revision } = archive;
  if (countNameless([archive]) > 0) for (const name of names) applyName(archive, name, source);
  return archive.revision !== revision;
}

/** The key comes from the tables, so that opening an archive again replaces its list. */
export async function rememberNames(
  { host: { memory } }: Workspace,
  archive: Archive,
  added?: RawName[],
): Promise<void> {
  const names = memory ? (added ?? namesOf(archive)) : [];
  if (names.length === 0) return;
  const sum = archive.entries.reduce(
    (total, { hashA, offset }) => (Math.imul(total, 31) + hashA + offset) | 0,
    0,
  );
  await memory!.rememberNames(`${archive.source.size}-${hex32(sum)}${added ? '-added' : ''}`, names);
}

/** Reads the start of each entry whose type or size the tables do not tell. */
export async function survey(
  workspace: Workspace,
  { id, thorough }: { id: DocumentId; thorough?: boolean },
  job: Job,
): Promise<void> {
  const { archive } = workspace.archive(id);
  const isCheap = thorough || archive.source.size <= MAX_SIZE_SURVEY_BYTES;
  await surveyItems(
    unsurveyedItems(archive).filter((item) => isCheap || isNameless(item)),
    workspace.pooled(job),
  );
}

/**
 * Names what it can of one archive, with the help of the others. Returns those that gained names from it.
 * `thorough` also reads through a large archive.
 */
export async function findNames(
  workspace: Workspace,
  { id, thorough }: { id: DocumentId; thorough?: boolean },
  job: Job,
): Promise<DocumentId[]> {
  const { archive } = workspace.archive(id);
  const others = workspace.archives.filter((other) => other.archive !== archive);
  const mayRead =
    thorough || rootOf(archive.ref).kind !== 'url' || archive.source.size <= MAX_UNASKED_REMOTE_BYTES;
  if (hasNameless(archive)) {
    const lists: { source: NameSource; names: RawName[] }[] = [
      { source: 'otherArchive', names: others.flatMap((other) => namesOf(other.archive)) },
      { source: 'remembered', names: (await workspace.host.memory?.recallNames()) ?? [] },
    ];
    if (mayRead) {
      const { sightings = [] } = await runSearch(workspace, [archive], { lists }, job);
      for (const sighting of sightings)
        recordSurvey({ archive, entry: archive.entries[sighting.id] }, sighting);
      if (sightings.length > 0) noteLearnt(archive);
    } else for (const { names, source } of lists) applyList(archive, names, source);
  }
  if (mayRead) await survey(workspace, { id, thorough }, job);
  await rememberNames(workspace, archive);
  const needy = others.filter((other) => hasNameless(other.archive));
  const names = needy.length > 0 ? namesOf(archive) : [];
  return needy.filter((other) => applyList(other.archive, names, 'otherArchive')).map((other) => other.id);
}

/** `ids` are the archives that gained names. */
export async function applyListfile(
  workspace: Workspace,
  { listfile }: { listfile: SourceRef },
  job: Job,
): Promise<{ named: number; lines: number; ids: DocumentId[] }> {
  const needy = workspace.archives.filter(({ archive }) => hasNameless(archive));
  const revisions = needy.map(({ archive }) => archive.revision);
  const { named, lines = 0 } = await runSearch(
    workspace,
    needy.map(({ archive }) => archive),
    { listfile },
    job,
  );
  return {
    named,
    lines,
    ids: needy.filter(({ archive }, at) => archive.revision !== revisions[at]).map(({ id }) => id),
  };
}

export async function tryNames(
  workspace: Workspace,
  { id, pattern }: { id: DocumentId; pattern: string },
  job: Job,
): Promise<{ names: string[]; named: number }> {
  const { names = [], named } = await runSearch(workspace, [workspace.archive(id).archive], { pattern }, job);
  return { names, named };
}

export async function estimatePattern(
  workspace: Workspace,
  { id, pattern }: { id: DocumentId; pattern: string },
): Promise<{ candidates: number; seconds: number }> {
  return (await import('../operations/names/patterns')).estimatePattern(
    workspace.archive(id).archive,
    pattern,
  );
}

export async function exportNames(workspace: Workspace, { id }: { id: DocumentId }): Promise<Blob> {
  const { exportListfile } = await import('../operations/names/listfile');
  return new Blob([exportListfile(workspace.archive(id).archive)]);
}
