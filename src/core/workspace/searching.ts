import type { FileProblem, Job, ReportingJob } from '../base/job';
import { pathKey } from '../base/paths';
import type { FileType, Reference } from '../contracts/fileType';
import { hasContent, itemProblem, typeOf, type Item } from '../contracts/item';
import { fileTypeOf } from '../filetypes/registry';
import { kindOf } from '../operations/browse/filter';
import { outcomesOf, type Outcome } from '../operations/jobs/batches';
import { checkExpansion } from '../operations/jobs/expansion';
import type { Needle } from '../operations/search/byteSearch';
import type { Listed } from '../operations/search/tasks';
import { currentListing } from './deriving';
import type { DocumentId } from './editedArchive';
import { Workspace, type ListedItem } from './workspace';

export interface Hit extends Listed {
  documentId: DocumentId;
  id: number;
  path: string;
}

export interface SearchOutcome {
  /** Listed or not. */
  matches: number;
  unreadable: number;
  /** The paths of archives inside the others whose files were not searched, since they are not open. */
  unopened: string[];
}

const HITS_PER_FILE = 20;
const MAX_HITS = 2000;

function unopenedArchives(workspace: Workspace): string[] {
  return workspace.archives.flatMap((owner) =>
    owner.items
      .filter(
        (item) =>
          kindOf(item) === 'archive' && hasContent(item) && !workspace.findArchive(`${owner.id}/${item.id}`),
      )
      .map(({ path }) => path),
  );
}

export async function search(
  workspace: Workspace,
  { needle }: { needle: Needle },
  context: ReportingJob<{ hits: Hit[] }>,
): Promise<SearchOutcome> {
  const job = workspace.pooled(context);
  for (const { id } of workspace.archives) await currentListing(workspace, id);
  const all = workspace.archives.flatMap(({ items }) => items.filter(hasContent));
  await checkExpansion(all, job);
  const items = all.filter((item) => !itemProblem(item));
  const outcome = {
    matches: 0,
    unreadable: all.length - items.length,
    unopened: unopenedArchives(workspace),
  };
  let left = MAX_HITS;
  const searches = outcomesOf(
    items,
    (contents, batch) => {
      const codePages = batch.map((item) => workspace.requestFor(item).codePage);
      const limits = { each: HITS_PER_FILE, all: left };
      return job.runner.run('searchContents', { contents, codePages, needle, limits }, job.signal);
    },
    job,
  );
  for await (const [{ id, path, archive }, result] of searches) {
    if (result.problem) {
      outcome.unreadable++;
      continue;
    }
    outcome.matches += result.count;
    const hits = result.listed
      .slice(0, left)
      .map((match) => ({ ...match, id, path, documentId: workspace.ownerOf({ archive }).id }));
    left -= hits.length;
    if (hits.length > 0) await context.emit({ hits });
  }
  return outcome;
}

export interface FileLink {
  path: string;
  /** Absent where no open archive has it. */
  at?: { id: DocumentId; file: number };
}

export interface Related {
  links: FileLink[];
  /** Files whose references could not be read. */
  unreadable: FileProblem[];
}

type References = Outcome<{ references: Reference[] }>;

/** A listing makes its items anew after every change, which also empties this. */
const known = new WeakMap<Item, References>();

const typeOfItem = (item: Item): FileType | undefined => fileTypeOf(typeOf(item), item.path);
const linkTo = ({ id, item }: ListedItem): FileLink => ({ path: item.path, at: { id, file: item.id } });

export async function readReferences(
  workspace: Workspace,
  id: DocumentId,
  items: Item[],
  job: Job,
): Promise<References[]> {
  const pooled = workspace.pooled(job);
  const read = (_: unknown, batch: Item[]): Promise<References[]> =>
    pooled.runner.run(
      'listReferences',
      { files: batch.map((item) => workspace.requestFor(item)) },
      job.signal,
      workspace.locator(id),
    );
  for await (const [item, outcome] of outcomesOf(
    items.filter((each) => !known.has(each)),
    read,
    pooled,
  ))
    known.set(item, outcome);
  return items.map((item) => known.get(item)!);
}

/** The files that this one names. With `deep`, also those that they name in turn. */
export async function filesNeeded(
  workspace: Workspace,
  { id, file, deep }: { id: DocumentId; file: number; deep?: boolean },
  job: Job,
): Promise<Related> {
  const start = workspace.listing(id).item(file);
  const related: Related = { links: [], unreadable: [] };
  const seen = new Set(start && [pathKey(start.path)]);
  const waiting = start ? [start] : [];
  for (const item of waiting) {
    const [outcome] = await readReferences(workspace, id, [item], job);
    if (outcome.problem) related.unreadable.push({ path: item.path, problem: outcome.problem });
    for (const spellings of outcome.problem ? [] : outcome.references) {
      const [found] = spellings.flatMap((path) => workspace.nearestItems(id, path));
      const link = found ? linkTo(found) : { path: spellings[0] };
      if (seen.has(pathKey(link.path))) continue;
      seen.add(pathKey(link.path));
      related.links.push(link);
      if (deep && found && typeOfItem(found.item)?.refersTo) waiting.push(found.item);
    }
  }
  return related;
}

/**
 * The files of all open archives that name this one. `searched` counts those that might. If the search takes
 * reading more than `mostBytes`, it is put off.
 */
export async function filesUsing(
  workspace: Workspace,
  { id, file, mostBytes = Infinity }: { id: DocumentId; file: number; mostBytes?: number },
  job: Job,
): Promise<Related & { searched: number; isPutOff?: boolean }> {
  const related: Related = { links: [], unreadable: [] };
  const used = workspace.listing(id).item(file);
  const kind = used && typeOfItem(used)?.kind;
  if (!kind) return { ...related, searched: 0 };
  const mayUse = (item: Item): boolean =>
    Boolean(typeOfItem(item)?.refersTo?.includes(kind)) &&
    hasContent(item) &&
    !itemProblem(item) &&
    item !== used;
  const listings = workspace.archives.map(({ id: each, listing }) => ({
    id: each,
    items: listing.items.filter(mayUse),
  }));
  const all = listings.flatMap(({ items }) => items);
  if (all.reduce((sum, item) => sum + (known.has(item) ? 0 : item.size), 0) > mostBytes)
    return { ...related, searched: all.length, isPutOff: true };

  const key = pathKey(used.path);
  for (const listing of listings) {
    const outcomes = await readReferences(workspace, listing.id, listing.items, job);
    listing.items.forEach((item, index) => {
      const outcome = outcomes[index];
      if (outcome.problem) related.unreadable.push({ path: item.path, problem: outcome.problem });
      else if (outcome.references.flat().some((path) => pathKey(path) === key))
        related.links.push(linkTo({ id: listing.id, item }));
    });
  }
  return { ...related, searched: all.length };
}
