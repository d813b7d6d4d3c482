import type { Entry } from '../contracts/archive';
import { isItem, type Item, type Listed } from '../contracts/item';
import { count, emptyTally } from './tally';

/** The pending changes that lie over an archive's entries. */
export interface Edits {
  changedIds(): Iterable<number>;
  unchanged(entry: Entry): Item;
  /** With its changes, if it has any. */
  item(id: number): Item | undefined;
}

/** The files of one revision, and what has been worked out from them so far. */
export class ListedFiles {
  readonly byId: (Listed | undefined)[];
  readonly tally = emptyTally();
  items?: Item[];
  idsByPath?: Map<string, number[]>;
  exportPaths?: Map<Item, string>;
  readonly idsByPattern = new Map<string, number[]>();
  private readonly order: number[];
  /** Added files, and nameless entries that share a listed one's block. They are listed only while changed. */
  private readonly guests = new Set<number>();

  constructor(
    listed: readonly Listed[],
    private readonly edits?: Edits,
  ) {
    this.order = listed.map(({ id }) => id);
    this.byId = new Array(this.order.reduce((most, id) => Math.max(most, id + 1), 0));
    for (const file of listed) {
      this.byId[file.id] = file;
      count(this.tally, file, 1, false);
    }
    for (const id of edits?.changedIds() ?? []) this.update(id);
  }

  all(): Listed[] {
    return this.order.map((id) => this.byId[id]).filter((file) => file !== undefined);
  }

  item(id: number): Item | undefined {
    const file = this.byId[id];
    return !file || isItem(file) ? file : (this.byId[id] = this.edits!.unchanged(file));
  }

  update(id: number): [before?: Item, after?: Item] {
    const before = this.item(id);
    if (!before && !this.guests.has(id)) this.order.push(id);
    if (!before) this.guests.add(id);
    const edited = this.edits!.item(id);
    const after = (this.byId[id] = edited?.change || !this.guests.has(id) ? edited : undefined);
    if (before) count(this.tally, before, -1, true);
    if (after) count(this.tally, after, 1, true);
    this.items = this.exportPaths = undefined;
    if (before?.path !== after?.path) {
      this.idsByPath = undefined;
      this.idsByPattern.clear();
    }
    return [before, after];
  }
}
