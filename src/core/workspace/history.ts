import type { Change } from '../operations/edit/changes';

/** All that is changed about one file: an add, a delete, or a rename and a replace. Empty for nothing. */
export type FileState = readonly Change[];

interface Transition<State> {
  before: State;
  after: State;
}

/** One action of the user. */
export interface Step {
  files: Map<number, Transition<FileState>>;
  title?: Transition<string | undefined>;
  /** Steps of one group that follow each other are undone as one. */
  group?: string;
}

/** The changes as they stood at one moment. */
export interface Checkpoint {
  states: ReadonlyMap<number, FileState>;
  title?: string;
  /** The step that led there. */
  step?: Step;
}

export function stateAfter(state: FileState, change: Change): FileState {
  const [first] = state;
  if (change.kind === 'add') return [change];
  if (change.kind === 'revert') return [];
  if (change.kind === 'delete') return first?.kind === 'add' ? [] : [change];
  if (first?.kind === 'add') return [{ ...first, ...change, kind: 'add' }];
  const others = state.filter(({ kind }) => kind !== change.kind && kind !== 'delete');
  return change.kind === 'rename' ? [change, ...others] : [...others, change];
}

const essenceOf = (change: Change): unknown[] => [
  change.kind,
  'path' in change && change.path,
  'content' in change && change.content,
];

function isSame(a: FileState = [], b: FileState = []): boolean {
  const [first, second] = [a, b].map((state) => state.flatMap(essenceOf));
  return first.length === second.length && first.every((part, index) => part === second[index]);
}

/** An archive's pending changes, and the steps that led to them. A step costs only the files that it touches. */
export class History {
  readonly steps: Step[] = [];
  /** How many steps are in force. */
  position = 0;
  /** Of a map, where it is changed. */
  title?: string;
  saved: Checkpoint = { states: new Map() };
  private readonly states = new Map<number, FileState>();
  private readonly changed = new Set<number>();
  private readonly unsaved = new Set<number>();
  private underWay: Step = { files: new Map() };

  constructor(private readonly onFileChanged: (id: number) => void) {}

  stateOf(id: number): FileState {
    return this.states.get(id) ?? [];
  }

  /** A file that is back as it was is listed as reverted, so that its id is not given to another. */
  get changes(): Change[] {
    return [...this.states].flatMap(([id, state]): FileState =>
      state.length > 0 ? state : [{ kind: 'revert', id }],
    );
  }

  get stepUnderWay(): Step {
    return this.underWay;
  }

  get touchedIds(): Iterable<number> {
    return this.states.keys();
  }

  get changedCount(): number {
    return this.changed.size + Number(this.title !== undefined);
  }

  get unsavedCount(): number {
    return this.unsaved.size + Number(this.title !== this.saved.title);
  }

  /** How many steps were in force at the last save, if they are all still there. */
  get savedPosition(): number | undefined {
    const position = this.saved.step ? this.steps.lastIndexOf(this.saved.step) + 1 : 0;
    return position > 0 ? position : undefined;
  }

  isSaved(id: number): boolean {
    return !this.unsaved.has(id);
  }

  /** Takes effect at once, as part of the step that `commit` or `rollBack` ends. */
  setState(id: number, after: FileState): void {
    if (isSame(this.stateOf(id), after)) return;
    this.underWay.files.set(id, { before: this.underWay.files.get(id)?.before ?? this.stateOf(id), after });
    this.put(id, after);
  }

  setTitle(after: string | undefined): void {
    if (after === this.title) return;
    this.underWay.title = { before: this.underWay.title ? this.underWay.title.before : this.title, after };
    this.title = after;
  }

  /** False where the step changed nothing. */
  commit(group?: string): boolean {
    const step = this.endStep();
    if (step.files.size === 0 && !step.title) return false;
    const last = this.steps[this.position - 1];
    const continues =
      group !== undefined &&
      last?.group === group &&
      last !== this.saved.step &&
      this.position === this.steps.length;
    if (continues) this.position--;
    this.steps.length = this.position;
    this.position = this.steps.push(continues ? joined(last, step) : { ...step, group });
    return true;
  }

  /** For replaying: the step keeps its place, even if it changed nothing or has the group of the one before. */
  commitAsItWas(group?: string): void {
    this.position = this.steps.push({ ...this.endStep(), group });
  }

  rollBack(): void {
    this.travel(this.endStep(), 'before');
  }

  undo(): void {
    if (this.position > 0) this.travel(this.steps[--this.position], 'before');
  }

  redo(): void {
    if (this.position < this.steps.length) this.travel(this.steps[this.position++], 'after');
  }

  checkpoint(): Checkpoint {
    return { states: new Map(this.states), title: this.title, step: this.steps[this.position - 1] };
  }

  markSaved(saved: Checkpoint): void {
    this.saved = saved;
    for (const id of this.states.keys()) this.put(id, this.stateOf(id));
  }

  private endStep(): Step {
    const step = this.underWay;
    this.underWay = { files: new Map() };
    return step;
  }

  private travel({ files, title }: Step, side: keyof Transition<unknown>): void {
    for (const [id, transition] of files) this.put(id, transition[side]);
    if (title) this.title = title[side];
  }

  private put(id: number, state: FileState): void {
    this.states.set(id, state);
    if (state.length === 0) this.changed.delete(id);
    else this.changed.add(id);
    if (isSame(state, this.saved.states.get(id))) this.unsaved.delete(id);
    else this.unsaved.add(id);
    this.onFileChanged(id);
  }
}

function joined(first: Step, second: Step): Step {
  const join = <State>(
    earlier: Transition<State> | undefined,
    later: Transition<State>,
  ): Transition<State> => ({
    before: (earlier ?? later).before,
    after: later.after,
  });
  const files = new Map(first.files);
  for (const [id, transition] of second.files) files.set(id, join(files.get(id), transition));
  return { files, title: second.title ? join(first.title, second.title) : first.title, group: first.group };
}
