import { uniqueKey } from '../base/uniqueKey';
import { isTyped, type Change, type NewContent } from '../operations/edit/changes';

/** The ids that lead to a file through the archives, joined by "/": "12" is a file of the opened one, "12/5" one in that. */
export type FileKey = string;

/** All that is changed about one file: an add, a delete, or a rename and a replace. Empty for nothing. */
export type FileState = readonly Change[];

/** One action of the user. */
export interface Step {
  files: Map<FileKey, { before: FileState; after: FileState }>;
  /** Steps of one group that follow each other are undone as one. */
  group?: string;
}

/** The changes as they stood at one moment. */
export type Checkpoint = ReadonlyMap<FileKey, FileState>;

export function stateAfter(state: FileState, change: Change): FileState {
  const [first] = state;
  if (change.kind === 'add') return [change];
  if (change.kind === 'revert') return [];
  if (change.kind === 'delete') return first?.kind === 'add' ? [] : [change];
  if (first?.kind === 'add')
    return [{ ...('content' in change ? { path: first.path } : first), ...change, kind: 'add' } as Change];
  const others = state.filter(({ kind }) => kind !== change.kind && kind !== 'delete');
  return change.kind === 'rename' ? [change, ...others] : [...others, change];
}

export const contentIn = (state: FileState = []): NewContent | undefined =>
  state.find((change) => 'content' in change);

export const titleIn = (state: FileState = []): string | undefined =>
  state.find((change) => 'title' in change)?.title;

/** Gives typed content its base: what the file held before the typing began. */
export function withBase<Of extends Change>(change: Of, before: FileState): Of {
  if (!('content' in change)) return change;
  const earlier = contentIn(before);
  const base = isTyped(earlier) ? earlier!.base : earlier && { content: earlier.content, size: earlier.size };
  return { ...change, base: isTyped(change) ? base : undefined };
}

export function isSameState(a: FileState = [], b: FileState = []): boolean {
  const [first, second] = [a, b].map((state) =>
    state.flatMap((change) => [
      change.kind,
      'path' in change && change.path,
      titleIn([change]),
      contentIn([change])?.content,
    ]),
  );
  return first.length === second.length && first.every((part, index) => part === second[index]);
}

/** The archives around a file, as the starts of its key: "" and "12/" for "12/5". */
const prefixesOf = (key: FileKey): string[] => [
  '',
  ...Array.from(key.matchAll(/\//g), ({ index }) => key.slice(0, index + 1)),
];

/** A set of files that knows how many lie in each archive. */
class FileSet {
  private readonly keys = new Set<FileKey>();
  private readonly counts = new Map<string, number>();

  has = (key: FileKey): boolean => this.keys.has(key);
  countIn = (prefix: string): number => this.counts.get(prefix) ?? 0;

  put(key: FileKey, isIn: boolean): void {
    if (isIn === this.has(key)) return;
    this.keys[isIn ? 'add' : 'delete'](key);
    for (const prefix of prefixesOf(key)) this.counts.set(prefix, this.countIn(prefix) + (isIn ? 1 : -1));
  }
}

/** An opened file's pending changes, and the steps that led to them. A step costs only the files that it touches. */
export class History {
  readonly id = uniqueKey();
  readonly steps: Step[] = [];
  /** How many steps are in force. */
  position = 0;
  readonly changed = new FileSet();
  /** Changes that the last save lacks, and changes that it has and that were undone since. */
  readonly unsaved = new FileSet();
  private saved: Checkpoint = new Map();
  private readonly states = new Map<FileKey, FileState>();
  private underWay: Step['files'] = new Map();
  /** A save ends a group, so that undo can return to what was saved. */
  private openGroup?: string;

  constructor(private readonly onFileChanged: (key: FileKey) => void) {}

  stateOf(key: FileKey): FileState {
    return this.states.get(key) ?? [];
  }

  /** Also those that are back as they were, so that their ids are not given to others. */
  keysIn(prefix: string): FileKey[] {
    return [...this.states.keys()].filter((key) => key.startsWith(prefix));
  }

  /** Takes effect at once, as part of the step that `commit` or `rollBack` ends. */
  setState(key: FileKey, after: FileState): void {
    if (isSameState(this.stateOf(key), after)) return;
    this.underWay.set(key, { before: this.underWay.get(key)?.before ?? this.stateOf(key), after });
    this.put(key, after);
  }

  /** The files of the step under way that go on in the last one, each as it was before that. */
  groupStart(group?: string): [FileKey, FileState][] {
    if (group === undefined || group !== this.openGroup) return [];
    return [...this.steps[this.position - 1].files].flatMap(([key, { before }]) =>
      this.underWay.has(key) ? [[key, before]] : [],
    );
  }

  /** False where there is no step to store: it changed nothing, or took its group back to where that began. */
  commit(group?: string): boolean {
    if (this.underWay.size === 0) return false;
    if (group !== undefined && group === this.openGroup) {
      const later = this.underWay;
      this.underWay = new Map(this.steps[--this.position].files);
      for (const [key, { before, after }] of later)
        this.underWay.set(key, { before: this.underWay.get(key)?.before ?? before, after });
    }
    this.steps.length = this.position;
    if ([...this.underWay.values()].every(({ before, after }) => isSameState(before, after))) {
      [this.underWay, this.openGroup] = [new Map(), undefined];
      return false;
    }
    this.commitAsItWas(group);
    this.openGroup = group;
    return true;
  }

  /** For replaying: the step keeps its place, even if it changed nothing or has the group of the one before. */
  commitAsItWas(group?: string): void {
    this.position = this.steps.push({ files: this.underWay, group });
    this.underWay = new Map();
  }

  rollBack(): void {
    for (const [key, { before }] of this.underWay) this.put(key, before);
    this.underWay = new Map();
  }

  undo(): void {
    if (this.position > 0) this.travel(this.steps[--this.position], 'before');
  }

  redo(): void {
    if (this.position < this.steps.length) this.travel(this.steps[this.position++], 'after');
  }

  checkpoint(): Checkpoint {
    this.openGroup = undefined;
    return new Map([...this.states].filter(([, state]) => state.length > 0));
  }

  markSaved(saved: Checkpoint): void {
    this.saved = saved;
    for (const key of new Set([...this.states.keys(), ...saved.keys()]))
      this.unsaved.put(key, !isSameState(this.stateOf(key), saved.get(key)));
  }

  private travel({ files }: Step, side: 'before' | 'after'): void {
    this.openGroup = undefined;
    for (const [key, transition] of files) this.put(key, transition[side]);
  }

  private put(key: FileKey, state: FileState): void {
    this.states.set(key, state);
    this.changed.put(key, state.length > 0);
    this.unsaved.put(key, !isSameState(state, this.saved.get(key)));
    this.onFileChanged(key);
  }
}
