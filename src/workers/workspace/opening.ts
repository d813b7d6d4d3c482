import type { Fact } from '../../core/contracts/archive';
import type { ContainerId } from '../../core/contracts/container';
import type { GameId } from '../../core/contracts/game';
import { isNameless, itemProblem, type ChangeKind, type Item } from '../../core/contracts/item';
import { isRecovered, setNameEncoding } from '../../core/containers/shared/naming';
import type { SourceRef } from '../../core/contracts/sourceRef';
import { compareArchives, type Difference } from '../../core/operations/compare/compare';
import { mergeArchives } from '../../core/operations/merge/merge';
import { applyChanges, type Change } from '../../core/operations/edit/changes';
import { openArchive } from '../../core/operations/open/openArchive';
import type { CodePage } from '../../core/base/text';
import type { Job } from '../../core/base/job';
import type { Problem } from '../../core/base/problems';
import {
  archiveOf,
  archives,
  comparisons,
  listingOf,
  listings,
  pool,
  pooled,
  type DocumentId,
  type OpenArchive,
} from './documents';
import { Listing } from './listing';

export interface ArchiveSummary {
  container: ContainerId;
  game: GameId;
  /** No name can be missing, so there are none to recover or to write. */
  storesNames: boolean;
  fileSize: number;
  facts: Fact[];
  oddities: readonly Problem[];
  faults: readonly Problem[];
}

export interface Summary {
  files: number;
  size: number;
  nameless: number;
  damaged: number;
  changes: Record<ChangeKind, number>;
  /** Names that the archive does not list itself. */
  recovered: number;
  archive?: ArchiveSummary;
}

export async function open({ id, ref }: { id: DocumentId; ref: SourceRef }, { signal }: Job): Promise<void> {
  const opened: OpenArchive = { id, archive: await openArchive(ref), changes: [], revision: 0 };
  signal.throwIfAborted();
  archives.set(id, opened);
  listings.set(
    id,
    new Listing(
      () => applyChanges(opened.archive, opened.changes),
      () => opened.revision,
    ),
  );
}

export function configure(input: { id: DocumentId; changes: Change[]; nameEncoding?: CodePage }): void {
  const opened = archiveOf(input.id);
  opened.changes = input.changes;
  setNameEncoding(opened.archive, input.nameEncoding);
  opened.revision++;
}

export function merge({ id, order }: { id: DocumentId; order: DocumentId[] }): void {
  const members = order.map(archiveOf);
  const revision = (): number => members.reduce((sum, member) => sum + member.revision, 0);
  listings.set(id, new Listing(() => mergeArchives(members.map((member) => member.archive)), revision));
}

const SHOWN_AS: Record<Difference['kind'], ChangeKind | undefined> = {
  added: 'added',
  removed: 'deleted',
  changed: 'replaced',
  unreadable: undefined,
};

export async function compare(input: { id: DocumentId; members: DocumentId[] }, job: Job): Promise<void> {
  const [older, newer] = input.members.map((member) => archiveOf(member).archive);
  const differences = await compareArchives(older, newer, pooled(job));
  const items = differences.map(({ kind, before, after }, id): Item => ({
    ...(after ?? before!),
    id,
    change: SHOWN_AS[kind],
    hides: before && after && [before],
  }));
  comparisons.set(input.id, differences);
  listings.set(
    input.id,
    new Listing(
      () => items,
      () => 0,
    ),
  );
}

export function close({ id }: { id: DocumentId }): void {
  for (const documents of [archives, listings, comparisons]) documents.delete(id);
  if (listings.size === 0) pool.releaseIdle();
}

export function summarize({ id }: { id: DocumentId }): Summary {
  const changes = { added: 0, replaced: 0, renamed: 0, deleted: 0 };
  const summary: Summary = { files: 0, size: 0, nameless: 0, damaged: 0, recovered: 0, changes };
  for (const item of listingOf(id).items) {
    if (item.change) changes[item.change]++;
    if (item.change === 'deleted' && !comparisons.has(id)) continue;
    summary.files++;
    if (itemProblem(item)) summary.damaged++;
    else summary.size += item.size;
    if (isNameless(item)) summary.nameless++;
    else if (item.entry && isRecovered(item.entry)) summary.recovered++;
  }
  const archive = archives.get(id)?.archive;
  if (!archive) return summary;
  const { container, game, source, oddities, faults } = archive;
  return {
    ...summary,
    archive: {
      container: container.id,
      game: game.id,
      storesNames: container.names.stored,
      fileSize: source.size,
      facts: archive.facts(),
      oddities,
      faults,
    },
  };
}
