import type { Problem } from '../base/problems';
import type { Fact } from '../contracts/archive';
import type { ContainerId } from '../contracts/container';
import type { GameId } from '../contracts/game';
import type { SourceRef } from '../contracts/sourceRef';
import type { DocumentId } from './editedArchive';
import { storedTitleOf } from './staging';
import type { Tally } from './tally';
import { Workspace } from './workspace';

export interface ArchiveSummary {
  container: ContainerId;
  game: GameId;
  /** No name can be missing, so there are none to recover or to write. */
  storesNames: boolean;
  /** Its files belong to no archive. */
  loose?: boolean;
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

export interface Summary extends Tally {
  archive?: ArchiveSummary;
}

export function summarize(workspace: Workspace, { id }: { id: DocumentId }): Summary {
  const { tally } = workspace.listing(id);
  const summary = { ...tally, changes: { ...tally.changes } };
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
      loose: container.loose,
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
