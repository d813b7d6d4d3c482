import { exportFolders } from '../../core/operations/extract/exportPaths';
import { isNameless, type Item } from '../../core/contracts/item';
import { baseName } from '../../core/base/paths';
import { differencesCsv } from '../../core/operations/compare/compare';
import { extractItems, type ExtractOptions, type ExtractReport } from '../../core/operations/extract/extract';
import type { ExtractTarget } from '../../core/contracts/extractTarget';
import { addFailureNote } from '../../core/operations/extract/failureNote';
import type { Job, Sink } from '../../core/base/job';
import type { PooledJob } from '../../core/operations/jobs/job';
import { manifestCsv, manifestOf } from '../../core/operations/extract/manifest';
import { surveyItems, unsurveyedItems } from '../../core/operations/jobs/survey';
import { verifyItems, type VerifyReport } from '../../core/operations/verify/verify';
import { inLanguage, ReliquaryError, type Problem, type ProblemCode } from '../../core/base/problems';
import type { Language } from '../../core/base/wording';
import { ZipWriter } from '../../core/containers/zip/zipWriter';
import { folderTarget, type FolderDestination } from '../../platform/folderTarget';
import type { CallContext } from '../rpc/protocol';
import {
  archives,
  comparisons,
  itemsIn,
  listingOf,
  pooled,
  touch,
  type DocumentId,
  type Scope,
} from './documents';
import { pngConversion, type PngOptions } from './pngConversion';

export interface Chunk {
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ExtractRequest {
  /** With several, each goes into a folder of its name. */
  parts: { id: DocumentId; name: string; scope: Scope }[];
  lowerCase?: boolean;
  png?: PngOptions;
  /** Without it, the output is a zip. */
  folder?: FolderDestination;
  /** The wording of the note about failures, in the user's language. */
  note: { failed: string; doubtful: string; language: Language; problems: Record<ProblemCode, string> };
}

const sinkOf =
  (context: CallContext<Chunk>): Sink =>
  (bytes) =>
    context.emit({ bytes });

/** A nameless file's extension comes from its content, so that must be known before paths are. */
async function withSettledPaths(id: DocumentId, job: PooledJob): Promise<void> {
  for (const archive of new Set(listingOf(id).items.map((item) => item.archive))) {
    const items = unsurveyedItems(archive).filter(isNameless);
    await surveyItems(items, job);
    touch(items);
  }
}

async function pathsFor({ parts, lowerCase }: ExtractRequest, job: PooledJob): Promise<Map<Item, string>> {
  const paths = new Map<Item, string>();
  const folders = exportFolders(parts.map(({ name }) => name));
  for (const [index, { id, scope }] of parts.entries()) {
    await withSettledPaths(id, job);
    const listing = listingOf(id);
    const { exportPaths } = listing;
    for (const item of itemsIn(listing, scope)) {
      const path = (parts.length > 1 ? `${folders[index]}/` : '') + exportPaths.get(item)!;
      paths.set(item, lowerCase ? path.toLowerCase() : path);
    }
  }
  return paths;
}

export async function extract(request: ExtractRequest, context: CallContext<Chunk>): Promise<ExtractReport> {
  const job = pooled(context);
  const paths = await pathsFor(request, job);
  const options: ExtractOptions = {
    convert: request.png && pngConversion(request.png, paths.values(), job.signal),
  };
  const openFiles = [...archives.values()].flatMap(({ archive: { ref } }) =>
    ref.kind === 'blob' ? [ref.blob] : [],
  );
  const target = request.folder ? folderTarget(request.folder, openFiles) : new ZipWriter(sinkOf(context));
  try {
    const report = await extractItems(paths, target, job, options);
    const describe = (problem: Problem): string =>
      inLanguage(problem, request.note.language, request.note.problems);
    await addFailureNote(target, report, { ...request.note, describe });
    if (target instanceof ZipWriter) await target.finish();
    return report;
  } finally {
    touch([...paths.keys()]);
  }
}

/** The name under which `extractOne` should be downloaded. */
export async function exportName(input: { id: DocumentId; file: number }, job: Job): Promise<string> {
  const listing = listingOf(input.id);
  const item = listing.item(input.file)!;
  if (isNameless(item) && !item.entry!.detectedType) {
    await surveyItems([item], pooled(job));
    touch([item]);
  }
  return baseName(listing.exportPaths.get(listing.item(input.file)!)!);
}

export async function extractOne(
  input: { id: DocumentId; file: number },
  context: CallContext<Chunk>,
): Promise<ExtractReport> {
  const item = listingOf(input.id).item(input.file)!;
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
    pooled(context),
  );
  if (report.failures.length > 0) throw new ReliquaryError(report.failures[0].problem);
  return report;
}

export async function verify({ id }: { id: DocumentId }, job: Job): Promise<VerifyReport> {
  const { items } = listingOf(id);
  return verifyItems(items, pooled(job)).finally(() => touch(items));
}

export async function manifest({ id }: { id: DocumentId }, job: Job): Promise<Blob> {
  const differences = comparisons.get(id);
  if (differences) return new Blob([differencesCsv(differences)]);
  await withSettledPaths(id, pooled(job));
  const { items } = listingOf(id);
  return new Blob([manifestCsv(await manifestOf(items, pooled(job)).finally(() => touch(items)))]);
}
