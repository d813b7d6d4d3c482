import type { ArchiveInfo } from '../api';
import { KiB, MiB } from '../base/bytes';
import { groupBy } from '../base/groupBy';
import type { Job } from '../base/job';
import type { Language } from '../base/wording';
import type { Entry } from '../contracts/archive';
import type { FileKind } from '../contracts/fileType';
import type { Overview } from '../contracts/game';
import { hasContent, isItem, type Item, type Listed } from '../contracts/item';
import { rootOf } from '../contracts/sourceRef';
import type { Extent, Probe } from '../contracts/structure';
import { kindAt, kindOf } from '../operations/browse/filter';
import { kindCounts } from '../operations/info/kindCounts';
import type {
  StructureView,
  Annotation,
  Grid,
  GridRow,
  RowChoice,
} from '../operations/structure/structureView';
import type { NameTrace } from '../operations/structure/traceName';
import { hasThumbnail } from './browsing';
import { currentListing } from './deriving';
import type { DocumentId } from './editedArchive';
import { Listing } from './listing';
import { survey } from './naming';
import { Workspace } from './workspace';

const SAMPLES = 6;
/** A larger file would hold up the page that opens with it. */
const MAX_SAMPLE_BYTES = 2 * MiB;
/** These are fetched unasked. */
const MAX_REMOTE_SAMPLE_BYTES = 256 * KiB;

export interface Contents {
  /** As the filter for a kind counts them. */
  counts: Partial<Record<FileKind, number>>;
  /** The ids of a few files that have a thumbnail. */
  samples: number[];
}

function spread<Member>(members: Member[], most: number): Member[] {
  const length = Math.min(most, members.length);
  return Array.from({ length }, (_, at) => members[Math.floor((at * members.length) / length)]);
}

const isRemote = ({ archive }: Item): boolean => rootOf(archive.ref).kind === 'url';

function isCheap(item: Item): boolean {
  if (item.size > MAX_SAMPLE_BYTES || item.entry?.role === 'patch') return false;
  // A model would bring its textures, of any size.
  return (
    !isRemote(item) || (kindOf(item) !== 'model' && (item.entry?.storedSize ?? 0) <= MAX_REMOTE_SAMPLE_BYTES)
  );
}

/** From all over the archive. Models come in only where there is little else, since they need a renderer. */
function samplesOf(listing: Listing, byKind: Map<FileKind | undefined, Listed[]>): number[] {
  const candidates = (...kinds: FileKind[]): Item[] =>
    spread(
      kinds.flatMap((kind) => byKind.get(kind) ?? []),
      SAMPLES * 20,
    )
      .map(({ id }) => listing.item(id)!)
      .filter((item) => isCheap(item) && hasThumbnail(item));
  const flat = candidates('picture', 'sprite');
  return spread(flat.length >= SAMPLES ? flat : [...flat, ...candidates('model')], SAMPLES).map(
    ({ id }) => id,
  );
}

/** Undefined for one that has no content. */
function kindOfListed(file: Listed): FileKind | undefined {
  if (isItem(file)) return hasContent(file) ? kindOf(file) : undefined;
  return file.role === 'deletion' ? undefined : kindAt(file.name?.replaceAll('\\', '/') ?? '', file);
}

export function contents(workspace: Workspace, { id }: { id: DocumentId }): Contents {
  const listing = workspace.listing(id);
  const byKind = groupBy(listing.listed, kindOfListed);
  const kinds = (Object.keys(kindCounts) as FileKind[]).filter((kind) => byKind.has(kind));
  return {
    counts: Object.fromEntries(kinds.map((kind) => [kind, byKind.get(kind)!.length])),
    samples: samplesOf(listing, byKind),
  };
}

/** What a map, a replay or a save is, with its pending changes. */
export async function overview(
  workspace: Workspace,
  { id, language = 'en' }: { id: DocumentId; language?: Language },
  { signal }: Job,
): Promise<Overview | undefined> {
  const { archive, game, settings } = workspace.archive(id);
  if (!game.overview) return undefined;
  await currentListing(workspace, id);
  const request = { game: game.id, archive: archive.ref, encoding: settings.nameEncoding, language };
  return workspace.pooled().runner.run('readOverview', request, signal, workspace.locator(id));
}

export async function info(workspace: Workspace, { id }: { id: DocumentId }, job: Job): Promise<ArchiveInfo> {
  const { name, archive, game } = workspace.archive(id);
  // The card asks for files by name, which may name them.
  const card = await overview(workspace, { id }, job);
  await survey(workspace, { id }, job);
  const { files, size } = (await currentListing(workspace, id)).tally;
  const { cardFacts } = await import('../operations/info/info');
  return {
    name,
    format: String(archive.facts().find(({ label }) => label === 'format')?.value ?? archive.container.title),
    game: game.id,
    files,
    size,
    contents: contents(workspace, { id }).counts,
    ...(card && { card: cardFacts(card) }),
  };
}

/** An entry cannot go to another thread, so it goes as the file that the listing shows for it, if any. */
export type WithFile<Found> = Omit<Found, 'entry'> & { file?: { id: number; path: string } };

function withFile<Found extends { entry?: Entry }>(
  listing: Listing,
  { entry, ...found }: Found,
): WithFile<Found> {
  const item = entry && listing.item(entry.id);
  return { ...found, file: item && { id: item.id, path: item.path } };
}

async function structureView(workspace: Workspace, id: DocumentId): Promise<StructureView> {
  return (await import('../operations/structure/structureView')).structureViewOf(
    workspace.archive(id).archive,
  );
}

/** Like all of the structure, they are those of the file as it was opened. */
export async function structureTables(
  workspace: Workspace,
  { id }: { id: DocumentId },
): Promise<Omit<Grid, 'row'>[]> {
  return (await structureView(workspace, id)).grids.map(({ title, columns, length }) => ({
    title,
    columns,
    length,
  }));
}

export async function structureRows(
  workspace: Workspace,
  input: { id: DocumentId; table: number; choice: RowChoice; from: number; count: number },
): Promise<{ total: number; rows: WithFile<GridRow>[] }> {
  const { id, table, choice, from, count } = input;
  const { total, rows } = (await structureView(workspace, id)).rows(table, choice, from, count);
  return { total, rows: rows.map((row) => withFile(workspace.listing(id), row)) };
}

export async function annotate(
  workspace: Workspace,
  { id, ...extent }: { id: DocumentId } & Extent,
): Promise<WithFile<Annotation>[]> {
  return (await structureView(workspace, id))
    .annotate(extent)
    .map((note) => withFile(workspace.listing(id), note));
}

export async function traceName(
  workspace: Workspace,
  { id, name }: { id: DocumentId; name: string },
): Promise<(Omit<NameTrace, 'probes'> & { probes: WithFile<Probe>[] }) | undefined> {
  const { traceNameIn } = await import('../operations/structure/traceName');
  const trace = await traceNameIn(workspace.archive(id).archive, name);
  return trace && { ...trace, probes: trace.probes.map((probe) => withFile(workspace.listing(id), probe)) };
}
