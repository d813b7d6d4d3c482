import type { RawName } from '../contracts/archive';
import type { Change, NewContent } from '../operations/edit/changes';

/** A range of one of a step's blobs. */
export interface StoredPiece {
  key: string;
  start: number;
  end: number;
}

export interface StoredChange {
  kind: Change['kind'];
  path?: string;
  modified?: number;
  origin?: NewContent['origin'];
  pieces?: StoredPiece[];
}

export interface StoredStep {
  /** Each file's state after the step, with its name's bytes, which may have taken a search to find. */
  files: { id: number; rawName?: RawName; state: StoredChange[] }[];
  title?: { text?: string };
  group?: string;
  /** By key. Steps share blobs, and a key always stands for the same bytes. */
  blobs: Record<string, Blob>;
}

export interface JournalSummary {
  /** Of the archive's content. The steps fit no other. */
  fingerprint: string;
  name: string;
  size: number;
  /** How many steps are in force. */
  position: number;
  savedPosition?: number;
  /** Changed files, and those of them that no save holds. */
  changed: number;
  unsaved: number;
  /** Milliseconds since 1970. */
  changedAt: number;
  /** Of the last command that was carried out, so that one that is sent again is not done twice. */
  token?: string;
}

/** An archive's history as plain data. This is a stored format: see docs/architecture.md before changing it. */
export interface Journal {
  summary: JournalSummary;
  steps: StoredStep[];
}

/** Keeps journals for longer than a workspace lives. It never fails: where storage does, it keeps them in memory. */
export interface ChangeStore {
  /** Moves bytes out of memory, and returns what reads them from storage. */
  keep(journalId: string, key: string, blob: Blob): Promise<Blob>;
  /** `latest` becomes the last step in force, and those after it are dropped. */
  write(journalId: string, summary: JournalSummary, latest?: StoredStep): Promise<void>;
  read(journalId: string): Promise<Journal | undefined>;
}

export class MemoryChangeStore implements ChangeStore {
  protected readonly journals = new Map<string, Journal>();

  async keep(...[, , blob]: Parameters<ChangeStore['keep']>): Promise<Blob> {
    return blob;
  }

  async write(journalId: string, summary: JournalSummary, latest?: StoredStep): Promise<void> {
    const steps = this.journals.get(journalId)?.steps ?? [];
    if (latest) steps.splice(summary.position - 1, Infinity, latest);
    this.journals.set(journalId, { summary, steps });
  }

  async read(journalId: string): Promise<Journal | undefined> {
    return this.journals.get(journalId);
  }
}
