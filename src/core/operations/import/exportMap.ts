import type { Archive } from '../../contracts/archive';
import { exportPaths, fileSystemKey } from '../extract/exportPaths';
import { itemsOf, namelessStem, type Item } from '../../contracts/item';
import { localeTag } from '../../base/locales';
import { baseName, folderOf, pathKey } from '../../base/paths';
import { itemsByPath } from '../edit/fileStager';
import { joinPath } from '../../base/paths';

/** The hash stem, then the locale and the number that an export adds to tell equal ones apart. */
const NAMELESS_FILE = /^([0-9a-f]{16})(?: \(([a-z]{2}-[a-z]{2}|0x\w{4})\))?(?: \((\d+)\))?(?:\.[^.]*)?$/i;

export function groupBy<Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => string,
): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

/** Leads from the paths of an extraction back to the items that they came from. */
export class ExportMap {
  /** By the file system key of the exported path. */
  readonly files = new Map<string, Item>();
  /** From the file system key of an exported folder to its path in the archive. */
  readonly folders = new Map<string, string>();
  private readonly byPath: Map<string, Item>;
  private byStem?: Map<string, Item[]>;
  private byName?: Map<string, string[]>;

  constructor(
    private readonly archive: Archive,
    private readonly items: readonly Item[],
  ) {
    this.byPath = itemsByPath(items);
    const paths = exportPaths(items);
    items.forEach((item, index) => this.addFile(paths[index], item, item.path));
    if (!items.some((item) => item.change)) return;

    // The files may have been extracted before the pending changes were made.
    const byId = new Map(items.map((item) => [item.id, item]));
    const original = itemsOf(archive);
    exportPaths(original).forEach((path, index) =>
      this.addFile(path, byId.get(original[index].id)!, original[index].path),
    );
  }

  itemAt(path: string): Item | undefined {
    const exported = this.files.get(fileSystemKey(path));
    const named = this.byPath.get(pathKey(path));
    // A deleted file's path may have gone to another.
    if (exported?.change === 'deleted') return this.byPath.get(pathKey(exported.path)) ?? exported;
    return exported ?? named ?? this.itemByStem(baseName(path));
  }

  /** The exported paths, as keys, of the files with this name in any folder. */
  pathsNamed(name: string): string[] {
    this.byName ??= groupBy(this.files.keys(), baseName);
    return this.byName.get(fileSystemKey(name)) ?? [];
  }

  /** Where a new file goes: its folders are spelled as the archive spells them. */
  archivePathOf(path: string): string {
    for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
      const known = this.folders.get(fileSystemKey(folder));
      if (known !== undefined) return joinPath(known, path.slice(folder.length + 1).normalize('NFC'));
    }
    return path.normalize('NFC');
  }

  private addFile(exported: string, item: Item, path: string): void {
    const key = fileSystemKey(exported);
    if (!this.files.has(key)) this.files.set(key, item);
    let [folder, inArchive] = [folderOf(key), folderOf(path)];
    for (; folder !== '' && !this.folders.has(folder); folder = folderOf(folder)) {
      this.folders.set(folder, inArchive);
      inArchive = folderOf(inArchive);
    }
  }

  private itemByStem(name: string): Item | undefined {
    const [, stem, locale = '', number = '1'] = NAMELESS_FILE.exec(name) ?? [];
    if (!stem || this.archive.container.names.stored) return undefined;
    const withEntries = this.byStem ? [] : this.items.filter((item) => item.entry);
    this.byStem ??= groupBy(withEntries, (item) => namelessStem(item.entry!));
    const matches = (this.byStem.get(stem.toUpperCase()) ?? []).filter(
      (item) => localeTag(item.entry!.locale).toLowerCase() === locale.toLowerCase(),
    );
    return matches[Number(number) - 1] ?? this.listedAliasOf(stem.toUpperCase());
  }

  /** An entry that was extracted without a name may since be listed under another slot of its block. */
  private listedAliasOf(stem: string): Item | undefined {
    if (this.byStem!.has(stem) || this.byStem!.size === this.archive.entries.length) return undefined;
    const [hashA, hashB] = [stem.slice(0, 8), stem.slice(8)].map((half) => parseInt(half, 16));
    const hidden = this.archive.entries.find((entry) => entry.hashA === hashA && entry.hashB === hashB);
    return hidden && this.items.find((item) => item.entry?.block === hidden.block);
  }
}
