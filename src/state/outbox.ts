import { create } from 'zustand';
import type { FileProblem } from '../core/base/job';
import type { Problem } from '../core/base/problems';
import { Queue } from '../core/base/queue';
import type { FileHandle } from '../core/workspace/describing';
import type { DocumentId } from '../core/workspace/editedArchive';

/** What is being typed into an editor, and is not yet among the pending changes. */
export interface Draft<Value = unknown> {
  documentId: DocumentId;
  /** Names its place in a message. */
  label: string;
  /** For the editor, when it is shown again. */
  value: Value;
  /** Makes an edit of it, and gives why that was refused. In a pause, it may instead give 'later' and stay as it is. */
  send(isPause: boolean): Problem | 'later' | undefined | Promise<Problem | undefined>;
  /** Why it was refused. It then stays until it is mended or discarded, and stops a save. */
  problem?: Problem;
}

/** A turn in an opened file's queue. Its editor shows `value` until the turn has ended. */
interface Turn {
  place?: string;
  value?: unknown;
}

/** A draft is sent this long after its first change, however steadily the typing goes on. */
const SEND_AFTER_MS = 600;

/** The opened file that an archive lies in. */
export const rootIdOf = (id: DocumentId): DocumentId => id.split('/')[0];

/**
 * Holds every edit from its first key press until the workspace has it. An opened file's commands go one at a time, so
 * that after a worker's death only one is in doubt.
 */
export class Outbox {
  /** By place: a text, a card or a cell. */
  readonly useDrafts = create<ReadonlyMap<string, Draft>>(() => new Map());
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  private readonly sending = new WeakMap<Draft, Promise<void>>();
  private readonly lastSent = new Map<string, Promise<void>>();
  private readonly queues = new Map<DocumentId, Queue>();
  private readonly turns = new Set<Turn>();

  get isEmpty(): boolean {
    return this.useDrafts.getState().size + this.turns.size === 0;
  }

  draftAt<Value>(place: string, drafts = this.useDrafts.getState()): Draft<Value> | undefined {
    return drafts.get(place) as Draft<Value> | undefined;
  }

  /** Of an archive and those inside it, by place. */
  draftsIn(id: DocumentId): [string, Draft][] {
    return [...this.useDrafts.getState()].filter(([, { documentId }]) =>
      `${documentId}/`.startsWith(`${id}/`),
    );
  }

  /** Takes the place of the draft that is there. Without one, that draft is discarded. */
  put<Value>(place: string, draft: Draft<Value> | undefined): void {
    const [drafts, former] = [new Map(this.useDrafts.getState()), this.draftAt(place)];
    if (!draft && !former) return;
    if (draft) drafts.set(place, draft);
    else drafts.delete(place);
    this.useDrafts.setState(drafts, true);
    if (!draft || draft.problem || this.timers.has(place)) return;
    // A large text takes a while to store, and its versions must not pile up.
    const earlier = this.lastSent.get(place);
    const pause = async (): Promise<void> => {
      await earlier;
      this.timers.delete(place);
      await this.flush(place, true);
    };
    this.timers.set(
      place,
      setTimeout(() => void pause(), SEND_AFTER_MS),
    );
  }

  /** The draft takes its turn at once. */
  async flush(place: string, isPause = false): Promise<void> {
    const draft = this.draftAt(place);
    if (!draft || draft.problem) return;
    if (this.sending.has(draft)) return this.sending.get(draft);
    const outcome = draft.send(isPause);
    if (outcome === 'later') return;
    // A later draft holds all of this one.
    const end = (problem?: Problem): void => {
      if (this.draftAt(place) === draft) this.put(place, problem && { ...draft, problem });
    };
    if (!(outcome instanceof Promise)) return end(outcome);
    this.sending.set(draft, outcome.then(end));
    this.lastSent.set(place, this.sending.get(draft)!);
    return this.sending.get(draft);
  }

  /** Whatever comes next in the opened file then comes after its drafts. */
  flushAll(id: DocumentId): Promise<unknown> {
    return Promise.all(this.draftsIn(rootIdOf(id)).map(([place]) => this.flush(place)));
  }

  /** Waits for every edit of the opened file. Resolves with the drafts of this archive that were refused. */
  async settle(id: DocumentId): Promise<FileProblem[]> {
    await this.flushAll(id);
    await this.queues.get(rootIdOf(id))?.drained();
    return this.draftsIn(id).flatMap(([, { label, problem }]) => (problem ? { path: label, problem } : []));
  }

  inTurn<Result>(id: DocumentId, work: () => Promise<Result>, { ...turn }: Turn = {}): Promise<Result> {
    if (!this.queues.has(rootIdOf(id))) this.queues.set(rootIdOf(id), new Queue());
    this.turns.add(turn);
    return this.queues.get(rootIdOf(id))!.run(() => work().finally(() => this.turns.delete(turn)));
  }

  /** The values of a place's turns that have not ended, in order. */
  waitingAt<Value>(place: string): Value[] {
    return [...this.turns].flatMap((turn) => (turn.place === place ? [turn.value as Value] : []));
  }
}

export const outbox = new Outbox();

export const placeOfFile = ({ documentId, id }: FileHandle): string => `${documentId}:${id}`;
