import type { Archive } from '../../contracts/archive';
import { itemOf, itemsOf, pathOf, type Item } from '../../contracts/item';
import type { SourceRef } from '../../contracts/sourceRef';

export interface NewContent {
  content: SourceRef;
  size: number;
  /** Milliseconds since 1970. */
  modified?: number;
  /** Content that was typed here exists nowhere else. */
  origin?: 'typed' | 'imported';
}

export type Change =
  | ({ kind: 'add'; id: number; path: string } & NewContent)
  | ({ kind: 'replace'; id: number } & NewContent)
  | { kind: 'rename'; id: number; path: string }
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

/** The listing with its pending changes. Deleted entries stay listed; an added file that is deleted does not. */
export function applyChanges(archive: Archive, changes: readonly Change[]): EditedItem[] {
  if (changes.length === 0) return itemsOf(archive);
  const items = new Map<number, EditedItem>(itemsOf(archive).map((item) => [item.id, item]));
  const unlisted = new Set<number>();
  for (const change of changes) {
    const { id } = change;
    // A nameless entry leaves the listing when another slot of its block gains a name. Its change must not.
    if (!items.has(id) && archive.entries[id]) {
      items.set(id, itemOf(archive, archive.entries[id]));
      unlisted.add(id);
    }
    const changed = afterChange(archive, items.get(id), change);
    if (changed) items.set(id, changed);
    else items.delete(id);
  }
  return [...items.values()].filter((item) => item.change || !unlisted.has(item.id));
}

/** Above every id that an entry or an earlier change uses. */
export function firstFreeId(archive: Archive, changes: readonly Change[]): number {
  return changes.reduce((free, { id }) => Math.max(free, id + 1), archive.entries.length);
}
