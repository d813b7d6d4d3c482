import { groupBy } from '../../base/groupBy';
import { localeTag } from '../../base/locales';
import { baseName, folderOf, joinPath, pathKey, withoutExtension } from '../../base/paths';
import { NAMELESS_FOLDER, namelessStem, type Item } from '../../contracts/item';
import { FAILURE_NOTE, fileSystemKey, safeName } from '../extract/exportPaths';
import { pngPaths } from '../extract/pngPaths';

/** The hash stem, then the locale and the number that an export adds to tell equal ones apart. */
const NAMELESS_FILE = /^([0-9a-f]{16})(?: \(([a-z]{2}-[a-z]{2}|0x\w{4})\))?(?: \((\d+)\))?(?:\.[^.]*)?$/i;
/** Longer paths may be shortened in an extraction. */
const PLAIN_PATH_LENGTH = 200;

export const hasNamelessName = (path: string): boolean => NAMELESS_FILE.test(baseName(path));

/** A name's stem without the locale and the numbers that an export adds. */
export const withoutSuffixes = (stem: string): string =>
  stem.replace(/( \((\d+|[a-z]{2}-[a-z]{2}|0x\w{4})\)){1,3}$/i, '');

const familyOf = (path: string): string => fileSystemKey(withoutSuffixes(withoutExtension(baseName(path))));

/** The files of one folder whose names differ only in extension and suffix. No others affect their PNGs' names. */
interface Family {
  paths: Map<Item, string>;
  /** By the key of the PNG's path. */
  pngs?: Map<string, number>;
}

/** Leads from the paths of a listing's extraction back to the ids of its files. A look-up costs the same in any listing. */
export class ExportMap {
  /** By the file system key of the exported path. */
  readonly files = new Map<string, number>();
  /** From the file system key of an exported folder to its path in the archive. */
  readonly folders = new Map<string, string>();
  private readonly exportedFolders = new Map<string, string>();
  private readonly paths = new Map<Item, string>();
  /** By name, then by the key of the folder. */
  private families?: Map<string, Map<string, Family>>;
  private byHashes?: Map<string, Item[]>;

  constructor(paths: ReadonlyMap<Item, string>) {
    for (const [item, path] of paths) this.add(item, path);
  }

  /** Takes in one file's change. False where that may move other files' paths, so that a new map is needed. */
  follow(before: Item | undefined, after: Item | undefined): boolean {
    if (before?.path === after?.path) return true;
    if (before || after!.entry || !this.keepsItsPath(after!.path)) return false;
    this.add(after!, after!.path);
    return true;
  }

  /** The file that is extracted as a PNG of this path, whichever extension is given. */
  pictureAt(path: string): number | undefined {
    const folder = fileSystemKey(folderOf(path));
    const exported =
      folder === '' || this.folders.has(folder) ? folder : this.exportedFolders.get(pathKey(folderOf(path)));
    const family = exported === undefined ? undefined : this.familiesOf(path).get(exported);
    if (!family) return undefined;
    family.pngs ??= new Map(Array.from(pngPaths(family.paths), ([{ id }, png]) => [fileSystemKey(png), id]));
    return family.pngs.get(joinPath(exported!, fileSystemKey(`${withoutExtension(baseName(path))}.png`)));
  }

  /** The files whose names differ from this one at most in extension and suffix, by their exported folders. */
  familiesOf(path: string): ReadonlyMap<string, Family> {
    if (!this.families) {
      this.families = new Map();
      for (const [item, exported] of this.paths) this.addToFamily(item, exported);
    }
    return this.families.get(familyOf(path)) ?? new Map();
  }

  /** The entry that was extracted without a name, whatever is known of its name and type by now. */
  entryByHashes(path: string): number | undefined {
    const [, hashes, locale = '', number = '1'] = NAMELESS_FILE.exec(baseName(path)) ?? [];
    if (!hashes || !['', NAMELESS_FOLDER].includes(folderOf(path).toLowerCase())) return undefined;
    this.byHashes ??= groupBy(
      [...this.paths.keys()].filter(({ entry, archive }) => entry && !archive.container.names.stored),
      (item) => namelessStem(item.entry!),
    );
    const matches = this.byHashes.get(hashes.toUpperCase());
    if (!matches) return this.listedAliasOf(hashes);
    const inLocale = matches.filter(
      ({ entry }) => localeTag(entry!.locale).toLowerCase() === locale.toLowerCase(),
    );
    return inLocale[Number(number) - 1]?.id;
  }

  /** Where a new file goes: its folders are spelled as the archive spells them. */
  archivePathOf(path: string): string {
    for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
      const known = this.folders.get(fileSystemKey(folder));
      if (known !== undefined) return joinPath(known, path.slice(folder.length + 1).normalize('NFC'));
    }
    return path.normalize('NFC');
  }

  /** Whether a file that is listed last would be extracted under this very path, and displace no other. */
  private keepsItsPath(path: string): boolean {
    const key = fileSystemKey(path);
    if (key === FAILURE_NOTE || this.files.has(key) || this.folders.has(key)) return false;
    if (path.length > PLAIN_PATH_LENGTH || path.split('/').some((part) => safeName(part) !== part))
      return false;
    let folder = folderOf(key);
    for (; folder !== '' && !this.folders.has(folder); folder = folderOf(folder))
      if (folder === FAILURE_NOTE || this.files.has(folder)) return false;
    return folder === '' || fileSystemKey(this.folders.get(folder)!) === folder;
  }

  private add(item: Item, exported: string): void {
    const key = fileSystemKey(exported);
    this.paths.set(item, exported);
    this.files.set(key, item.id);
    if (this.families) this.addToFamily(item, exported);
    let [folder, inArchive] = [folderOf(key), folderOf(item.path)];
    for (; folder !== '' && !this.folders.has(folder); folder = folderOf(folder)) {
      this.folders.set(folder, inArchive);
      this.exportedFolders.set(pathKey(inArchive), folder);
      inArchive = folderOf(inArchive);
    }
  }

  private addToFamily(item: Item, exported: string): void {
    const [name, folder] = [familyOf(exported), fileSystemKey(folderOf(exported))];
    const byFolder = this.families!.get(name) ?? new Map<string, Family>();
    const paths = byFolder.get(folder)?.paths ?? new Map();
    this.families!.set(name, byFolder.set(folder, { paths: paths.set(item, exported) }));
  }

  /** An entry that was extracted without a name may since be listed under another slot of its block. */
  private listedAliasOf(hashes: string): number | undefined {
    const [[first] = []] = this.byHashes!.values();
    if (!first || this.byHashes!.size === first.archive.entries.length) return undefined;
    const [hashA, hashB] = [hashes.slice(0, 8), hashes.slice(8)].map((half) => parseInt(half, 16));
    const hidden = first.archive.entries.find((entry) => entry.hashA === hashA && entry.hashB === hashB);
    return hidden && [...this.paths.keys()].find(({ entry }) => entry?.block === hidden.block)?.id;
  }
}
