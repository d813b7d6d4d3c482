import { MiB } from '../../core/base/bytes';
import { applyName, namesOf } from '../../core/containers/shared/naming';
import type { Archive, NameSource, RawName } from '../../core/contracts/archive';
import { isNameless } from '../../core/contracts/item';
import { isRemote } from '../../core/contracts/sourceRef';
import { learnNames } from '../../core/operations/edit/fileStager';
import { surveyItems, unsurveyedItems } from '../../core/operations/jobs/survey';
import { EditedArchive, type DocumentId } from '../../core/workspace/editedArchive';
import { forgetNames } from '../../platform/nameStore';
import type { ArchiveCopy, NamesEvent } from '../nameTasks';
import { WorkerPool } from '../pool';
import type { CallContext, CallOptions } from '../rpc/protocol';
import { requestSibling } from '../rpc/siblingWorkers';
import { workspace } from './instance';
import { recall, remember } from './nameMemory';

/** Tells the page which archives have new names. */
type Context = CallContext<{ ids: DocumentId[] }>;

/** A larger archive on a server is not read through unless the user asks. */
const MAX_UNASKED_REMOTE_BYTES = 32 * MiB;
/** Correcting sizes means unpacking; past this it is left to when each file is used. */
const MAX_SIZE_SURVEY_BYTES = 128 * MiB;
const LONG_SEARCH_MS = 2000;
/** New names mean a new tree, which must not take the time of the search. */
const REDRAW_INTERVAL_MS = { least: 700, perEntry: 0.03 };

const searchers = new WorkerPool(2, requestSibling);

function countNameless({ entries }: Archive): number {
  return entries.reduce((total, entry) => total + Number(entry.name === undefined && !entry.decoy), 0);
}

function copyOf({ ref, entries }: Archive): ArchiveCopy {
  const found = entries.filter(
    ({ nameSource }) => nameSource && nameSource !== 'listfile' && nameSource !== 'index',
  );
  return { ref, known: found.map((entry) => ({ rawName: entry.rawName!, source: entry.nameSource! })) };
}

async function redraw(targets: EditedArchive[], context: Context): Promise<void> {
  for (const target of targets) target.revision++;
  await context.emit({ ids: targets.map(({ id }) => id) });
}

/** Applies what a search finds as it comes. Resolves with the number of entries that each archive had named. */
async function searchNames<Result>(
  targets: EditedArchive[],
  context: Context,
  search: (options: CallOptions<NamesEvent>) => Promise<Result>,
): Promise<{ result: Result; gains: number[] }> {
  const before = targets.map(({ archive }) => countNameless(archive));
  const entries = targets.reduce((sum, { archive }) => sum + archive.entries.length, 0);
  const interval = Math.max(REDRAW_INTERVAL_MS.least, REDRAW_INTERVAL_MS.perEntry * entries);
  let drawnAt = 0;
  function onEvent({ archiveIndex, names }: NamesEvent): void {
    for (const { rawName, source } of names) applyName(targets[archiveIndex].archive, rawName, source);
    if (Date.now() - drawnAt < interval) return;
    drawnAt = Date.now();
    redraw(targets, context).catch(() => undefined);
  }
  try {
    const result = await search({ signal: context.signal, onProgress: context.report, onEvent });
    return { result, gains: targets.map(({ archive }, index) => before[index] - countNameless(archive)) };
  } finally {
    for (const target of targets) target.revision++;
  }
}

/** True if any entry gained a name. */
function applyList(opened: EditedArchive, names: RawName[], source: NameSource): boolean {
  const before = countNameless(opened.archive);
  if (before > 0) for (const name of names) applyName(opened.archive, name, source);
  const gained = countNameless(opened.archive) < before;
  if (gained) opened.revision++;
  return gained;
}

async function survey(opened: EditedArchive, context: Context): Promise<void> {
  const small = opened.archive.source.size <= MAX_SIZE_SURVEY_BYTES;
  const items = unsurveyedItems(opened.archive).filter((item) => small || isNameless(item));
  if (items.length > 0) await surveyItems(items, workspace.pooled(context)).finally(() => opened.revision++);
}

/** Names what it can of one archive. Returns the other archives that gained names from it. */
export async function recover(
  { id, thorough }: { id: DocumentId; thorough: boolean },
  context: Context,
): Promise<DocumentId[]> {
  const opened = workspace.archive(id);
  const { archive } = opened;
  const others = [...workspace.archives.values()].filter((other) => other !== opened);
  const mayRead = thorough || !isRemote(archive.ref) || archive.source.size <= MAX_UNASKED_REMOTE_BYTES;

  if (countNameless(archive) > 0) {
    const lists: { source: NameSource; names: RawName[] }[] = [
      { source: 'otherArchive', names: others.flatMap((other) => namesOf(other.archive)) },
      { source: 'remembered', names: await recall() },
    ];
    if (mayRead) {
      const search = searchNames([opened], context, (options) =>
        searchers.call('recoverNames', { archive: copyOf(archive), lists }, options),
      );
      // A long search uses one core, and the others can find the types meanwhile.
      await Promise.race([search, new Promise((waited) => setTimeout(waited, LONG_SEARCH_MS))]);
      await Promise.all([search, survey(opened, { ...context, report() {} })]);
    } else for (const { names, source } of lists) applyList(opened, names, source);
  }
  if (mayRead) await survey(opened, context);
  await remember(archive);
  const names = others.length > 0 ? namesOf(archive) : [];
  return others.filter((other) => applyList(other, names, 'otherArchive')).map((other) => other.id);
}

export async function applyListfile(
  { list }: { list: Blob },
  context: Context,
): Promise<{ named: number; lines: number; ids: DocumentId[] }> {
  const targets = [...workspace.archives.values()].filter(({ archive }) => countNameless(archive) > 0);
  const input = { archives: targets.map(({ archive }) => copyOf(archive)), list };
  const { result, gains } = await searchNames(targets, context, (options) =>
    searchers.call('applyListfile', input, options),
  );
  const ids = targets.filter((_, index) => gains[index] > 0).map(({ id }) => id);
  return { named: gains.reduce((sum, gain) => sum + gain, 0), lines: result.lines, ids };
}

export async function tryPattern(
  { id, pattern }: { id: DocumentId; pattern: string },
  context: Context,
): Promise<{ names: string[]; named: number }> {
  const opened = workspace.archive(id);
  const input = { archive: copyOf(opened.archive), pattern };
  const { result, gains } = await searchNames([opened], context, (options) =>
    searchers.call('tryPattern', input, options),
  );
  return { names: result, named: gains[0] };
}

export async function estimatePattern(input: {
  id: DocumentId;
  pattern: string;
}): Promise<{ candidates: number; seconds: number }> {
  return (await import('../../core/operations/names/patterns')).estimatePattern(
    workspace.archive(input.id).archive,
    input.pattern,
  );
}

export function learnName({ id, path }: { id: DocumentId; path: string }): void {
  const opened = workspace.archive(id);
  if (learnNames(opened.archive, [path])) opened.revision++;
}

export async function exportNames({ id }: { id: DocumentId }): Promise<Blob> {
  return new Blob([
    (await import('../../core/operations/names/listfile')).exportListfile(workspace.archive(id).archive),
  ]);
}

export function forgetRemembered(): Promise<void> {
  return forgetNames();
}
