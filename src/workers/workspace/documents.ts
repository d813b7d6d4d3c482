import type { Archive } from '../../core/contracts/archive';
import type { Item } from '../../core/contracts/item';
import type { Difference } from '../../core/operations/compare/compare';
import type { Change } from '../../core/operations/edit/changes';
import type { Job } from '../../core/base/job';
import type { PooledJob, Runner } from '../../core/operations/jobs/job';
import { fail } from '../../core/base/problems';
import { WorkerPool } from '../pool';
import { requestSibling } from '../rpc/siblingWorkers';
import type { Listing } from './listing';

export type DocumentId = number;

export interface OpenArchive {
  id: DocumentId;
  archive: Archive;
  changes: Change[];
  /** Moves whenever names, sizes or edits change. */
  revision: number;
}

export const archives = new Map<DocumentId, OpenArchive>();
/** Of archives, merged views and comparisons alike. */
export const listings = new Map<DocumentId, Listing>();
export const comparisons = new Map<DocumentId, Difference[]>();

export const archiveOf = (id: DocumentId): OpenArchive => archives.get(id) ?? fail('archiveClosed');
export const listingOf = (id: DocumentId): Listing => listings.get(id) ?? fail('archiveClosed');

export function documentIdOf(archive: Archive): DocumentId | undefined {
  return [...archives.values()].find((open) => open.archive === archive)?.id;
}

/** For after a job that may have learnt something about these items' entries. */
export function touch(items: readonly Item[]): void {
  const touched = new Set(items.map((item) => item.archive));
  for (const open of archives.values()) if (touched.has(open.archive)) open.revision++;
}

/** Which of a listing's files a job is about. */
export type Scope = 'all' | 'matches' | { ids: number[] };

export function itemsIn(listing: Listing, scope: Scope): Item[] {
  if (scope === 'all') return listing.items;
  const ids =
    scope === 'matches'
      ? new Set(listing.view.matches.map((item) => item.id))
      : listing.view.fileIdsOf(scope.ids);
  return listing.items.filter((item) => ids.has(item.id));
}

const MAX_DECODERS = 6;
export const pool = new WorkerPool(
  Math.min(Math.max(navigator.hardwareConcurrency, 2), MAX_DECODERS),
  requestSibling,
);

const runner: Runner = {
  concurrency: pool.size * 2,
  run: (name, input, signal) => pool.call(name, input as never, { signal }) as never,
};

export function pooled({ signal, report }: Job): PooledJob {
  return { signal, report, runner };
}
