import type { Problem } from '../base/problems';
import { isRecovered } from '../containers/shared/naming';
import type { Fact } from '../contracts/archive';
import type { ContainerId } from '../contracts/container';
import type { GameId } from '../contracts/game';
import { isNameless, itemProblem, type ChangeKind } from '../contracts/item';
import type { SourceRef } from '../contracts/sourceRef';
import type { DocumentId } from './editedArchive';
import { storedTitleOf } from './staging';
import { Workspace } from './workspace';

export interface ArchiveSummary {
  container: ContainerId;
  game: GameId;
  /** No name can be missing, so there are none to recover or to write. */
  storesNames: boolean;
  fileSize: number;
  facts: Fact[];
  /** What is read from: the opened file, or a copy of it. */
  ref: SourceRef;
  /** With any pending change, where the archive has a place for one. */
  title?: string;
  history: { position: number; length: number; changed: number; unsaved: number };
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

export function summarize(workspace: Workspace, { id }: { id: DocumentId }): Summary {
  const changes = { added: 0, replaced: 0, renamed: 0, deleted: 0 };
  const summary: Summary = { files: 0, size: 0, nameless: 0, damaged: 0, recovered: 0, changes };
  for (const item of workspace.listing(id).items) {
    if (item.change) changes[item.change]++;
    if (item.change === 'deleted' && !workspace.comparisons.has(id)) continue;
    summary.files++;
    if (itemProblem(item)) summary.damaged++;
    else summary.size += item.size;
    if (isNameless(item)) summary.nameless++;
    else if (item.entry && isRecovered(item.entry)) summary.recovered++;
  }
  const opened = workspace.archives.get(id);
  if (!opened) return summary;
  const { archive, history } = opened;
  const { container, game, source, oddities, faults } = archive;
  return {
    ...summary,
    archive: {
      container: container.id,
      game: game.id,
      storesNames: container.names.stored,
      fileSize: source.size,
      facts: archive.facts(),
      ref: archive.ref,
      title: history.title ?? storedTitleOf(archive),
      history: {
        position: history.position,
        length: history.steps.length,
        changed: history.changedCount,
        unsaved: history.unsavedCount,
      },
      oddities,
      faults,
    },
  };
}
