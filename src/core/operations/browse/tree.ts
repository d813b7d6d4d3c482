import { baseName, folderOf } from '../../base/paths';
import { isItem, NAMELESS_FOLDER, pathOf, type Item, type Listed } from '../../contracts/item';
import { fileSystemKey } from '../extract/exportPaths';
import { SortedFiles } from './sorting';

export interface Folder {
  /** Negative, so that it cannot be taken for an item's id. */
  id: number;
  path: string;
  parent?: Folder;
  /** Replaced whenever one comes or goes, since its order is remembered. */
  folders: Folder[];
  files: SortedFiles;
  /** Of everything below it. */
  size: number;
  fileCount: number;
  changedCount: number;
}

export type TreeNode = Folder | Item;

export function isFolder(node: TreeNode): node is Folder {
  return node.id < 0;
}

const [SLASH, BACKSLASH] = [0x2f, 0x5c];

/** Folders that differ only in case are one folder, spelled as it was first met. */
export class Tree {
  readonly root: Folder;
  readonly byId = new Map<number, Folder>();
  private readonly bySpelling = new Map<string, Folder>();
  /** By how names begin as they are stored, which spares making a path for each entry. */
  private readonly byStoredPrefix = new Map<string, Folder>();

  /** `folderIds` outlives the tree, so that a folder keeps its id when names or the filter change. */
  constructor(
    files: readonly Listed[],
    private readonly item: (id: number) => Item,
    private readonly folderIds: Map<string, number>,
  ) {
    this.root = this.folderAt('');
    for (const file of files) {
      const folder = this.folderFor(file);
      folder.files.add(file.id);
      addUp(folder, file, 1);
    }
    // Parents were made before their children, so this order adds up from the leaves.
    for (const { parent, size, fileCount, changedCount } of [...this.byId.values()].reverse()) {
      if (!parent) continue;
      parent.size += size;
      parent.fileCount += fileCount;
      parent.changedCount += changedCount;
    }
  }

  /** A file is added, is removed, or changes. */
  replace(before?: Item, after?: Item): void {
    const [from, to] = [before && this.folderFor(before), after && this.folderFor(after)];
    if (before?.path !== after?.path) {
      from?.files.remove(before!.id);
      to?.files.add(after!.id);
    }
    for (let folder = to; folder; folder = folder.parent) {
      if (folder.fileCount === 0 && folder.parent) folder.parent.folders = [...folder.parent.folders];
      addUp(folder, after!, 1);
    }
    for (let folder = from; folder; folder = folder.parent) {
      addUp(folder, before!, -1);
      if (folder.fileCount === 0) this.drop(folder);
    }
  }

  idOf(path: string): number {
    const key = fileSystemKey(path);
    if (!this.folderIds.has(key)) this.folderIds.set(key, -1 - this.folderIds.size);
    return this.folderIds.get(key)!;
  }

  private drop({ id, parent }: Folder): void {
    if (!parent) return;
    parent.folders = parent.folders.filter((folder) => folder.id !== id);
    this.byId.delete(id);
    this.bySpelling.clear();
  }

  private folderFor(file: Listed): Folder {
    if (isItem(file)) return this.folderAt(folderOf(file.path));
    const { name } = file;
    if (name === undefined) return this.folderAt(NAMELESS_FOLDER);
    let cut = name.length;
    while (cut > 0 && name.charCodeAt(cut - 1) !== BACKSLASH && name.charCodeAt(cut - 1) !== SLASH) cut--;
    // A last part that is empty or "." is no part of the path.
    if (name.length - cut < 2) return this.folderAt(folderOf(pathOf(file)));
    const prefix = name.slice(0, cut);
    let folder = this.byStoredPrefix.get(prefix);
    if (!folder) this.byStoredPrefix.set(prefix, (folder = this.folderAt(folderOf(pathOf(file)))));
    return folder;
  }

  private folderAt(path: string): Folder {
    let folder = this.bySpelling.get(path);
    if (folder) return folder;
    const id = this.idOf(path);
    folder = this.byId.get(id);
    if (!folder) {
      const parent = path === '' ? undefined : this.folderAt(folderOf(path));
      const spelled = parent?.path ? `${parent.path}/${baseName(path)}` : path;
      const files = new SortedFiles(this.item);
      folder = { id, path: spelled, parent, folders: [], files, size: 0, fileCount: 0, changedCount: 0 };
      parent?.folders.push(folder);
      this.byId.set(id, folder);
    }
    this.bySpelling.set(path, folder);
    return folder;
  }
}

function addUp(folder: Folder, file: Listed, sign: number): void {
  folder.size += sign * file.size;
  folder.fileCount += sign;
  if (isItem(file) && file.change) folder.changedCount += sign;
}

export function* fileIdsUnder(top: Folder): Generator<number> {
  const folders = [top];
  for (const folder of folders) {
    yield* folder.files.ids;
    for (const child of folder.folders) folders.push(child);
  }
}
