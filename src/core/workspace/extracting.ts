import type { Job, ReportingJob, Sink } from '../base/job';
import { baseName, tidyPath } from '../base/paths';
import { fail, ReliquaryError } from '../base/problems';
import type { Language } from '../base/wording';
import { ZipWriter } from '../containers/zip/zipWriter';
import type { ExtractTarget } from '../contracts/extractTarget';
import { hasContent, isNameless, type Item } from '../contracts/item';
import { kindOf } from '../operations/browse/filter';
import { differencesCsv } from '../operations/compare/compare';
import { exportFolders } from '../operations/extract/exportPaths';
import { extractItems, type ExtractOptions, type ExtractReport } from '../operations/extract/extract';
import { addFailureNote, type NoteWording } from '../operations/extract/failureNote';
import { manifestCsv, manifestOf, type ManifestRow } from '../operations/extract/manifest';
import { pngPaths } from '../operations/extract/pngPaths';
import type { PooledJob } from '../operations/jobs/job';
import { surveyItems, unsurveyedItems } from '../operations/jobs/survey';
import { verifyItems, type VerifyReport } from '../operations/verify/verify';
import { currentListing } from './deriving';
import type { DocumentId } from './editedArchive';
import { itemsIn, Listing, type Scope } from './listing';
import { words } from './words';
import { Workspace } from './workspace';

export interface Chunk {
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ExtractRequest {
  /** With several, each goes into a folder of its name. */
  parts: { id: DocumentId; name: string; scope: Scope }[];
  /** All go into the same folder instead. No two may then have one path. */
  together?: boolean;
  lowerCase?: boolean;
  png?: boolean;
  /** Writes sounds as any player plays them. Such a file is not one to import back. */
  playable?: boolean;

  /** The wording of the note that lists the failures. Without it, there is no such note. */
  note?: NoteWording;
}

/** Without a target, a zip is emitted. */
export type ExtractJob = { onWritten?(item: Item): void } & (
  (Job & { target: ExtractTarget }) | (ReportingJob<Chunk> & { target?: undefined })
);

const sinkOf =
  (context: ReportingJob<Chunk>): Sink =>
  async (bytes) =>
    void (await context.emit({ bytes }));

/** A nameless file's extension comes from its content, so that must be known before paths are. */
export async function listingWithPaths(
  workspace: Workspace,
  id: DocumentId,
  job: PooledJob,
): Promise<Listing> {
  for (const member of workspace.view(id)?.members ?? [id])
    await surveyItems(unsurveyedItems(workspace.archive(member).archive).filter(isNameless), job);
  return currentListing(workspace, id);
}

async function pathsFor(
  workspace: Workspace,
  { parts, together, lowerCase, png, playable }: ExtractRequest,
  job: PooledJob,
): Promise<Record<'paths' | 'converted', Map<Item, string>>> {
  const [paths, converted] = [new Map<Item, string>(), new Map<Item, string>()];
  const folders = exportFolders(parts.map(({ name }) => name));
  for (const [index, { id, scope }] of parts.entries()) {
    const listing = await listingWithPaths(workspace, id, job);
    const { exportPaths } = listing;
    const asPng = png ? pngPaths(exportPaths) : undefined;
    const folder = parts.length > 1 && !together ? `${folders[index]}/` : '';
    const placed = (path: string): string => (lowerCase ? (folder + path).toLowerCase() : folder + path);
    for (const item of itemsIn(listing, scope)) {
      paths.set(item, placed(exportPaths.get(item)!));
      if (asPng?.has(item)) converted.set(item, placed(asPng.get(item)!));
      else if (playable && kindOf(item) === 'sound') converted.set(item, paths.get(item)!);
    }
  }
  return { paths, converted };
}

export async function extract(
  workspace: Workspace,
  request: ExtractRequest,
  context: ExtractJob,
): Promise<ExtractReport> {
  const [target, { onWritten }] = [context.target ? context.target : new ZipWriter(sinkOf(context)), context];
  const job = workspace.pooled(context);
  const { paths, converted } = await pathsFor(workspace, request, job);
  if (!context.target && ![...paths.keys()].some(hasContent)) fail(words.nothingToExtract);
  const convert: ExtractOptions['convert'] = (item) => {
    // A merged view has the palettes of all its archives.
    const locate = workspace.locator(
      request.parts.length === 1 ? request.parts[0].id : workspace.ownerOf(item).id,
    );
    return job.runner.run(
      kindOf(item) === 'sound' ? 'toPlayable' : 'toPng',
      workspace.requestFor(item),
      job.signal,
      locate,
    );
  };
  const report = await extractItems(paths, target, job, {
    onWritten,
    convertedPaths: converted,
    convert,
  });
  if (request.note) await addFailureNote(target, report, request.note);
  if (target instanceof ZipWriter) await target.finish();
  return report;
}

/** The name under which `extractOne` should be downloaded, or with `png` a PNG of it, so that an import finds the file. */
export async function exportName(
  workspace: Workspace,
  input: { id: DocumentId; file: number; png?: boolean },
  job: Job,
): Promise<string> {
  const listing = workspace.listing(input.id);
  const item = listing.item(input.file)!;
  if (isNameless(item) && !item.entry!.detectedType) await surveyItems([item], workspace.pooled(job));
  const [{ exportPaths }, surveyed] = [listing, listing.item(input.file)!];
  return baseName((input.png && pngPaths(exportPaths).get(surveyed)) || exportPaths.get(surveyed)!);
}

export async function extractOne(
  workspace: Workspace,
  input: { id: DocumentId; file: number },
  context: ReportingJob<Chunk>,
): Promise<ExtractReport> {
  const item = (await currentListing(workspace, input.id)).item(input.file)!;
  const write = (bytes: Uint8Array): Promise<void> => sinkOf(context)(new Uint8Array(bytes));
  const target: ExtractTarget = {
    add: (_, bytes) => write(bytes),
    async addStream(_, chunks) {
      for await (const chunk of chunks) await write(chunk);
    },
  };
  // A file that is about to be deleted, or that a later archive lacks, can still be saved on its own.
  const report = await extractItems(
    new Map([[{ ...item, change: undefined }, item.path]]),
    target,
    workspace.pooled(context),
  );
  if (report.failures.length > 0) throw new ReliquaryError(report.failures[0].problem);
  return report;
}

interface Files {
  id: DocumentId;
  scope?: Scope;
}

export async function verify(
  workspace: Workspace,
  { id, scope = 'all' }: Files,
  job: Job,
): Promise<VerifyReport> {
  const report = await verifyItems(
    itemsIn(await currentListing(workspace, id), scope),
    workspace.pooled(job),
  );
  if (scope !== 'all') return report;

  const signatures = [];
  for (const member of workspace.view(id)?.members ?? [id]) {
    const { archive, name } = workspace.archive(member);
    const check = (await archive.container.signatures?.())?.default;
    signatures.push(...((await check?.(archive, baseName(tidyPath(name)), job)) ?? []));
  }
  return { ...report, signatures };
}

/** By path. */
export async function listFiles(
  workspace: Workspace,
  { id, scope = 'all' }: Files,
  job: Job,
): Promise<Item[]> {
  const items = itemsIn(await listingWithPaths(workspace, id, workspace.pooled(job)), scope);
  return items.toSorted((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
}

interface ManifestRequest {
  ids: DocumentId[];
  scope?: Scope;
  language?: Language;
  /** Each row names its archive. By default, where there are several. */
  isBatch?: boolean;
  /** What the rows call the archives, where that is not their own names. */
  names?: string[];
}

/** As CSV. That of a comparison has its differences. */
export async function manifest(
  workspace: Workspace,
  { ids, scope, language, isBatch = ids.length > 1, names: given }: ManifestRequest,
  job: Job,
): Promise<Blob> {
  const differences = workspace.view(ids[0])?.comparison?.differences;
  if (differences) return new Blob([differencesCsv(differences, language)]);
  const names = isBatch ? exportFolders(given ?? ids.map((id) => baseName(workspace.archive(id).name))) : [];
  const parts: ManifestRow[][] = [];
  for (const [at, id] of ids.entries()) {
    const items = itemsIn(await listingWithPaths(workspace, id, workspace.pooled(job)), scope ?? 'all');
    const rows = await manifestOf(items, workspace.pooled(job), language);
    parts.push(rows.map((row) => ({ ...row, archive: names[at] })));
  }
  return new Blob([manifestCsv(parts.flat(), language)]);
}
