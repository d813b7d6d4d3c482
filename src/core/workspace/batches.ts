// Jobs that take the extraction of one archive or of several: comparing with it, and sharing it out.
import type { FileProblem, Job } from '../base/job';
import { problem } from '../base/problems';
import { isUtf8 } from '../base/text';
import { openSource } from '../containers/openSource';
import { namedMembers } from '../containers/zip/names';
import { isZip, readZip, type ZipMember } from '../containers/zip/readZip';
import type { SourceRef } from '../contracts/sourceRef';
import { isClutter, type IncomingFile } from '../operations/edit/staged';
import { safeName } from '../operations/extract/exportPaths';
import { readAsset } from '../operations/files/readAsset';
import {
  heldBy,
  splitBatch,
  splitWrappedBatch,
  topFolderOf,
  withoutTopFolder,
  type Batch,
} from '../operations/import/batch';
import { compareWith, type Agreement, type Counterpart } from '../operations/verify/against';
import { readManifest } from '../operations/verify/readManifest';
import { words } from '../operations/verify/words';
import type { DocumentId, EditedArchive } from './editedArchive';
import { listingWithPaths } from './extracting';
import type { Workspace } from './workspace';

/** The files of a folder, with paths that count from inside it, or one file: a zip or a manifest. */
export type Extraction = { name: string } & ({ files: IncomingFile[] } | { file: SourceRef });

/** The archives that a job is about. Their `paths` tell namesakes apart. */
interface Members {
  ids: DocumentId[];
  paths?: Record<DocumentId, string>;
}

type PathOf = (target: EditedArchive) => string;

const pathsIn =
  ({ paths }: Members): PathOf =>
  ({ id, name }) =>
    paths?.[id] ?? name;

/** Undefined for a file that is no zip. */
async function membersOf(
  file: SourceRef,
  { signal }: Job,
): Promise<(ZipMember & { path: string })[] | undefined> {
  const source = await openSource(file);
  if (!isZip(await source.read(0, Math.min(source.size, 8)))) return undefined;
  return namedMembers(await readZip(file, source, signal));
}

const isWrapped = (files: { path: string }[]): boolean =>
  new Set(files.filter(({ path }) => !isClutter(path)).map(topFolderOf)).size === 1;

/** The files that stand for the only archive: all of them, or those of the one folder that is its own or wraps them. */
async function filesForOne(
  target: EditedArchive,
  files: Counterpart[],
  pathOf: PathOf,
): Promise<Counterpart[]> {
  const { parts } = await splitWrappedBatch(files, [target], pathOf);
  const readings = [
    files,
    ...parts.map((part) => part.files),
    ...(isWrapped(files) ? [withoutTopFolder(files)] : []),
  ];
  const fits = readings.map((reading) => heldBy(target, reading));
  return readings[fits.indexOf(Math.max(...fits))];
}

type Counterparts = Pick<Batch<EditedArchive, Counterpart>, 'parts' | 'strays'>;

async function counterpartsOf(
  against: Extraction,
  targets: EditedArchive[],
  pathOf: PathOf,
  job: Job,
): Promise<Counterparts> {
  const [target, isOne] = [targets[0], targets.length === 1];
  const whole = (files: Counterpart[]): Counterparts => ({
    parts: [{ target, folder: '', files }],
    strays: [],
  });
  const files = 'files' in against ? against.files : await membersOf(against.file, job);
  if (files)
    return isOne
      ? whole(await filesForOne(target, files, pathOf))
      : splitWrappedBatch<EditedArchive, Counterpart>(files, targets, pathOf);
  const rows = readManifest(await readAsset((against as { file: SourceRef }).file));
  if (isOne && rows.every(({ archive }) => archive === '')) return whole(rows);
  const placed = rows.flatMap((row) =>
    row.archive ? { ...row, path: `${safeName(row.archive)}/${row.path}` } : [],
  );
  const { parts, strays } = await splitBatch(placed, targets, pathOf);
  return { parts, strays: isOne ? [] : strays };
}

export interface AgainstReport {
  /** For each archive, in their order. */
  agreements: Agreement[];
  /** The parts of the extraction of several that are no archive's. */
  strays: FileProblem[];
}

export async function verifyAgainst(
  workspace: Workspace,
  request: Members & { against: Extraction; patterns?: string[] },
  job: Job,
): Promise<AgainstReport> {
  const { ids, against, patterns } = request;
  const [{ name }, pooled] = [against, workspace.pooled(job)];
  const targets = ids.map((id) => workspace.archive(id));
  for (const id of ids) await listingWithPaths(workspace, id, pooled);
  const { parts, strays } = await counterpartsOf(against, targets, pathsIn(request), job);
  const agreements: Agreement[] = [];
  const nothing: Agreement = {
    equal: 0,
    mismatches: [{ kind: 'notCompared', path: '', problem: problem(words.nothingForArchive, { name }) }],
  };
  for (const target of targets) {
    const files = parts.find((part) => part.target === target)?.files;
    agreements.push(files ? await compareWith(target, { name, files, patterns }, pooled) : nothing);
  }
  return { agreements, strays: strays.map((path) => ({ path, problem: problem(words.noArchiveOfName) })) };
}

export interface SplitImport {
  parts: { id: DocumentId; folder: string; files: IncomingFile[] }[];
  /** The folders and files that are for no open archive. */
  leftOut: string[];
  /** Some of the names of a zip that does not say how to read them, as they were read. */
  guessedNames: string[];
}

/**
 * Shares a zip or a folder out among the open archives. Undefined where it is for no other archive than `id`, into which
 * it was brought.
 */
export async function splitImport(
  workspace: Workspace,
  request: Members & { id: DocumentId; files: IncomingFile[] },
  job: Job,
): Promise<SplitImport | undefined> {
  const { id, ids, files: brought } = request;
  const [[first], own] = [brought, workspace.archive(id)];
  const isOneZip = brought.length === 1 && /^[^/]*\.zip$/i.test(first.path);
  // The import says what is wrong with a zip that cannot be read.
  const members = isOneZip ? await membersOf(first.content, job).catch(() => undefined) : undefined;
  const files: IncomingFile[] = members ?? brought;
  const { parts, strays, loose } = await splitWrappedBatch(
    files,
    ids.map((each) => workspace.archive(each)),
    pathsIn(request),
  );
  // An archive's own folders may be called like other archives.
  const held = parts.reduce((sum, part) => sum + heldBy(part.target, part.files), 0);
  const heldByOwn = Math.max(heldBy(own, files), isWrapped(files) ? heldBy(own, withoutTopFolder(files)) : 0);
  const isBatch = parts.length > 1 ? held >= heldByOwn : held > heldByOwn;
  if (!isBatch || parts.every(({ target }) => target === own)) return undefined;
  return {
    parts: parts.map(({ target, folder, files }) => ({ id: target.id, folder, files })),
    leftOut: [...strays, ...loose],
    guessedNames: (members ?? [])
      .flatMap(({ legacyName, path }) => (legacyName && !isUtf8(legacyName) ? path : []))
      .slice(0, 3),
  };
}
