import { groupBy } from '../../base/groupBy';
import { localeTag } from '../../base/locales';
import { baseName, folderOf, joinPath } from '../../base/paths';
import type { Archive } from '../../contracts/archive';
import { itemsOf, namelessStem, type Item } from '../../contracts/item';
import { sourceKindOf } from '../convert/sourceNames';
import { winnerOf, type Editable } from '../edit/changes';
import { exportPaths, fileSystemKey } from '../extract/exportPaths';
import { ConversionMap } from './conversionMap';

/** The hash stem, then the locale and the number that an export adds to tell equal ones apart. */
const NAMELESS_FILE = /^([0-9a-f]{16})(?: \(([a-z]{2}-[a-z]{2}|0x\w{4})\))?(?: \((\d+)\))?(?:\.[^.]*)?$/i;

/** Leads from the paths of an extraction back to the items that they came from. */
export class ExportMap {
  /** By the file system key of the exported path. */
  readonly files = new Map<string, Item>();
  /** From the file system key of an exported folder to its path in the archive. */
  readonly folders = new Map<string, string>();
  private readonly archive: Archive;
  private readonly items: readonly Item[];
  private readonly extractions: Map<Item, string>[] = [];
  private conversionMap?: ConversionMap;
  private byStem?: Map<string, Item[]>;
  private byName?: Map<string, string[]>;

  constructor(private readonly target: Editable) {
    const { archive, items } = target;
    [this.archive, this.items] = [archive, items];
    this.addExtraction(items, (item) => item);
    if (!items.some((item) => item.change)) return;

    // The files may have been extracted before the pending changes were made.
    const byId = new Map(items.map((item) => [item.id, item]));
    this.addExtraction(itemsOf(archive), ({ id }) => byId.get(id)!);
  }

  get conversions(): ConversionMap {
    return (this.conversionMap ??= new ConversionMap(this.extractions));
  }

  /** Whether an extraction has a file at this path, or one that a file there would be converted to. */
  expects(key: string): boolean {
    return (
      this.files.has(key) || (sourceKindOf(key) !== undefined && this.conversions.targetOf(key) !== undefined)
    );
  }

  itemAt(path: string): Item | undefined {
    const exported = this.files.get(fileSystemKey(path));
    const named = winnerOf(this.target.itemsAt(path));
    // A deleted file's path may have gone to another.
    if (exported?.change === 'deleted') return winnerOf(this.target.itemsAt(exported.path)) ?? exported;
    return exported ?? named ?? this.itemByStem(baseName(path));
  }

  /** The exported paths, as keys, of the files with this name in any folder, or else where it would be converted. */
  pathsNamed(name: string): string[] {
    this.byName ??= groupBy(this.files.keys(), baseName);
    return (
      this.byName.get(fileSystemKey(name)) ?? (sourceKindOf(name) ? this.conversions.pathsNamed(name) : [])
    );
  }

  /** Where a new file goes: its folders are spelled as the archive spells them. */
  archivePathOf(path: string): string {
    for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
      const known = this.folders.get(fileSystemKey(folder));
      if (known !== undefined) return joinPath(known, path.slice(folder.length + 1).normalize('NFC'));
    }
    return path.normalize('NFC');
  }

  private addExtraction(listed: readonly Item[], presentOf: (item: Item) => Item): void {
    const paths = exportPaths(listed);
    listed.forEach((item, index) => this.addFile(paths[index], presentOf(item), item.path));
    this.extractions.push(new Map(listed.map((item, index) => [presentOf(item), paths[index]])));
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
