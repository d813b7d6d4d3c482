import type { Job, ReportingJob, Sink } from '../base/job';
import { baseName } from '../base/paths';
import { fail, inLanguage, ReliquaryError, type Problem } from '../base/problems';
import type { Language } from '../base/wording';
import { ZipWriter } from '../containers/zip/zipWriter';
import type { ExtractTarget } from '../contracts/extractTarget';
import { hasContent, isNameless, type Item } from '../contracts/item';
import { differencesCsv } from '../operations/compare/compare';
import { exportFolders } from '../operations/extract/exportPaths';
import { extractItems, type ExtractOptions, type ExtractReport } from '../operations/extract/extract';
import { addFailureNote } from '../operations/extract/failureNote';
import { manifestCsv, manifestOf } from '../operations/extract/manifest';
import { pngPaths } from '../operations/extract/pngPaths';
import type { PooledJob } from '../operations/jobs/job';
import { surveyItems, unsurveyedItems } from '../operations/jobs/survey';
import { verifyItems, type VerifyReport } from '../operations/verify/verify';
import type { DocumentId } from './editedArchive';
import { itemsIn, type Scope } from './listing';
import { pngConversion } from './pngConversion';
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

  /** The wording of the note about failures, in the user's language. */
  note: { failed: string; doubtful: string; language: Language };
}

const sinkOf =
  (context: ReportingJob<Chunk>): Sink =>
  async (bytes) =>
    void (await context.emit({ bytes }));

/** A nameless file's extension comes from its content, so that must be known before paths are. */
async function withSettledPaths(workspace: Workspace, id: DocumentId, job: PooledJob): Promise<void> {
  for (const archive of new Set(workspace.listing(id).items.map((item) => item.archive))) {
    const items = unsurveyedItems(archive).filter(isNameless);
    await surveyItems(items, job);
    workspace.touch(items);
  }
}

async function pathsFor(
  workspace: Workspace,
  { parts, together, lowerCase, png }: ExtractRequest,
  job: PooledJob,
): Promise<Record<'paths' | 'pngs', Map<Item, string>>> {
  const [paths, pngs] = [new Map<Item, string>(), new Map<Item, string>()];
  const folders = exportFolders(parts.map(({ name }) => name));
  for (const [index, { id, scope }] of parts.entries()) {
    await withSettledPaths(workspace, id, job);
    const listing = workspace.listing(id);
    const { exportPaths } = listing;
    const asPng = png ? pngPaths(exportPaths) : undefined;
    const folder = parts.length > 1 && !together ? `${folders[index]}/` : '';
    const placed = (path: string): string => (lowerCase ? (folder + path).toLowerCase() : folder + path);
    for (const item of itemsIn(listing, scope)) {
      paths.set(item, placed(exportPaths.get(item)!));
      if (asPng?.has(item)) pngs.set(item, placed(asPng.get(item)!));
    }
  }
  return { paths, pngs };
}

/** Without a target, it emits a zip. */
export async function extract(
  workspace: Workspace,
  request: ExtractRequest,
  context: ReportingJob<Chunk>,
  target: ExtractTarget = new ZipWriter(sinkOf(context)),
): Promise<ExtractReport> {
  const job = workspace.pooled(context);
  const { paths, pngs } = await pathsFor(workspace, request, job);
  if (![...paths.keys()].some(hasContent)) fail(words.nothingToExtract);
  const listing = request.parts.length === 1 ? request.parts[0].id : undefined;
  const options: ExtractOptions = {
    convert: request.png ? pngConversion(workspace, pngs, job, listing) : undefined,
  };
  try {
    const report = await extractItems(paths, target, job, options);
    const describe = (problem: Problem): string => inLanguage(problem, request.note.language);
    await addFailureNote(target, report, { ...request.note, describe });
    if (target instanceof ZipWriter) await target.finish();
    return report;
  } finally {
    workspace.touch([...paths.keys()]);
  }
}

/** The name under which `extractOne` should be downloaded. */
export async function exportName(
  workspace: Workspace,
  input: { id: DocumentId; file: number },
  job: Job,
): Promise<string> {
  const listing = workspace.listing(input.id);
  const item = listing.item(input.file)!;
  if (isNameless(item) && !item.entry!.detectedType) {
    await surveyItems([item], workspace.pooled(job));
    workspace.touch([item]);
  }
  return baseName(listing.exportPaths.get(listing.item(input.file)!)!);
}

export async function extractOne(
  workspace: Workspace,
  input: { id: DocumentId; file: number },
  context: ReportingJob<Chunk>,
): Promise<ExtractReport> {
  const item = workspace.listing(input.id).item(input.file)!;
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

export async function verify(
  workspace: Workspace,
  { id }: { id: DocumentId },
  job: Job,
): Promise<VerifyReport> {
  const { items } = workspace.listing(id);
  return verifyItems(items, workspace.pooled(job)).finally(() => workspace.touch(items));
}

export async function manifest(workspace: Workspace, { id }: { id: DocumentId }, job: Job): Promise<Blob> {
  const differences = workspace.comparisons.get(id)?.differences;
  if (differences) return new Blob([differencesCsv(differences)]);
  await withSettledPaths(workspace, id, workspace.pooled(job));
  const { items } = workspace.listing(id);
  return new Blob([
    manifestCsv(await manifestOf(items, workspace.pooled(job)).finally(() => workspace.touch(items))),
  ]);
}
