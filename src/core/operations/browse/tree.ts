import { fileSystemKey } from '../extract/exportPaths';
import type { Item } from '../../contracts/item';
import { baseName, folderOf } from '../../base/paths';

export interface Folder {
  /** Negative, so that it cannot be taken for an item's id. */
  id: number;
  path: string;
  parent?: Folder;
  folders: Folder[];
  files: Item[];
  /** Of everything below it. */
  size: number;
  fileCount: number;
  changed: boolean;
}

export type TreeNode = Folder | Item;

export function isFolder(node: TreeNode): node is Folder {
  return node.id < 0;
}

/** Folders that differ only in case are one folder, spelled as it was first met. */
export class Tree {
  readonly root: Folder;
  readonly byId = new Map<number, Folder>();
  private readonly bySpelling = new Map<string, Folder>();

  /** `folderIds` outlives the tree, so that a folder keeps its id when names or the filter change. */
  constructor(
    items: readonly Item[],
    private readonly folderIds: Map<string, number>,
  ) {
    this.root = this.folderAt('');
    for (const item of items) {
      const folder = this.folderAt(folderOf(item.path));
      folder.files.push(item);
      folder.size += item.size;
      folder.fileCount++;
      if (item.change) folder.changed = true;
    }
    // Parents were made before their children, so this order adds up from the leaves.
    for (const { parent, size, fileCount, changed } of [...this.byId.values()].reverse()) {
      if (!parent) continue;
      parent.size += size;
      parent.fileCount += fileCount;
      parent.changed ||= changed;
    }
  }

  folderAt(path: string): Folder {
    let folder = this.bySpelling.get(path);
    if (folder) return folder;
    const key = fileSystemKey(path);
    const id = this.folderIds.get(key) ?? -1 - this.folderIds.size;
    this.folderIds.set(key, id);
    folder = this.byId.get(id);
    if (!folder) {
      const parent = path === '' ? undefined : this.folderAt(folderOf(path));
      const spelled = parent?.path ? `${parent.path}/${baseName(path)}` : path;
      folder = { id, path: spelled, parent, folders: [], files: [], size: 0, fileCount: 0, changed: false };
      parent?.folders.push(folder);
      this.byId.set(id, folder);
    }
    this.bySpelling.set(path, folder);
    return folder;
  }
}

export function* filesUnder(top: Folder): Generator<Item> {
  const folders = [top];
  for (const folder of folders) {
    yield* folder.files;
    for (const child of folder.folders) folders.push(child);
  }
}
