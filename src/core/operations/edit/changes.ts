import type { Archive } from '../../contracts/archive';
import { itemOf, pathOf, type Item } from '../../contracts/item';
import type { SourceRef } from '../../contracts/sourceRef';

export interface Content {
  content: SourceRef;
  size: number;
}

/** `user` put a whole file in by hand. What `editor` and `translation` made was typed here, and exists nowhere else. */
export type Author = 'user' | 'editor' | 'translation' | 'import' | 'derived';

export interface NewContent extends Content {
  /** Milliseconds since 1970. */
  modified?: number;
  author?: Author;
  /** For typed content: what the typing began on, if not the archive's own. */
  base?: Content;
  /** By the tabs that have changed it, when each last did. This tells a later version from one that went its own way. */
  stamps?: Record<string, number>;
  /** The user wants these very bytes, so no game's rule repairs or refuses them. */
  isExact?: boolean;
}

export const isTyped = (change?: NewContent): boolean =>
  change?.author === 'editor' || change?.author === 'translation';

/** The id under which an archive's title is changed, like a file. */
export const TITLE = -1;

export type Change =
  | ({ kind: 'add'; id: number; path: string } & NewContent)
  | ({ kind: 'replace'; id: number } & NewContent)
  | { kind: 'rename'; id: number; path: string }
  | { kind: 'title'; id: number; title: string }
  | { kind: 'delete'; id: number }
  | { kind: 'revert'; id: number };

export interface EditedItem extends Item {
  /** Also set where `change` says "replaced" because the item is both. */
  renamed?: boolean;
  /** Of `content`. */
  modified?: number;
}

function withChange(item: EditedItem, change: Exclude<Change, { kind: 'add' }>): EditedItem | undefined {
  const { archive, entry } = item;
  switch (change.kind) {
    case 'replace': {
      const { content, size, modified } = change;
      return { ...item, content, size, modified, change: entry ? 'replaced' : 'added' };
    }
    case 'rename': {
      if (!entry) return { ...item, path: change.path };
      const renamed = change.path !== pathOf(entry);
      const kind = item.content ? 'replaced' : renamed ? 'renamed' : undefined;
      return { ...item, path: change.path, renamed, change: kind };
    }
    case 'delete':
      return entry && { ...itemOf(archive, entry), change: 'deleted' };
    case 'title':
    case 'revert':
      return entry && itemOf(archive, entry);
  }
}

/** One file after its changes. Undefined where it neither is an entry nor has been added. */
export function editedItem(archive: Archive, id: number, changes: readonly Change[]): EditedItem | undefined {
  const entry = archive.entries[id];
  return changes.reduce(
    (item, change) => afterChange(archive, item, change),
    entry && (itemOf(archive, entry) as EditedItem | undefined),
  );
}

function afterChange(archive: Archive, item: EditedItem | undefined, change: Change): EditedItem | undefined {
  if (change.kind !== 'add') return item && withChange(item, change);
  const { id, path, content, size, modified } = change;
  return { id, path, size, archive, content, modified, change: 'added' };
}

/** What staging needs of an archive with its pending changes. */
export interface Editable {
  readonly archive: Archive;
  /** Deleted entries stay listed; an added file that is deleted does not. */
  readonly items: readonly Item[];
  item(id: number): Item | undefined;
  /** All that have this path, in any spelling. It costs the same however many files there are. */
  itemsAt(path: string): Item[];
  newId(): number;
}

/** Of the items at one path, the one that the game would get, or failing that a deleted one. */
export function winnerOf(items: readonly Item[]): Item | undefined {
  const merit = (item: Item): number => (item.change === 'deleted' ? 0 : item.entry?.shadowed ? 1 : 2);
  return items.length === 0
    ? undefined
    : items.reduce((best, item) => (merit(item) > merit(best) ? item : best));
}
