import { joinPath, withoutExtension } from '../../base/paths';
import { isAscii } from '../../base/text';
import { encodeNames } from '../../containers/shared/nameEncoding';
import { applyName } from '../../containers/shared/naming';
import type { FramePlace } from '../../contracts/conversion';
import type { Item } from '../../contracts/item';
import { FILE_TYPES } from '../../filetypes/registry';
import { kindOf } from '../browse/filter';
import { frameNamed, sourceKindOf, type SourceKind } from '../convert/sourceNames';
import { winnerOf, type Change, type Editable, type EditedItem } from '../edit/changes';
import { fileSystemKey } from '../extract/exportPaths';
import { isDrawn } from '../extract/pngPaths';
import { withoutSuffixes, type ExportMap } from './exportMap';

/** What an import needs of an archive: its files as they are now, and as it was opened. */
export interface ImportTarget extends Editable {
  readonly name: string;
  readonly listing: { exportMap: ExportMap; tally: { nameless: number } };
  readonly originals: { exportMap: ExportMap };
  readonly counts: { changed: number };
  stateOf(id: number): readonly Change[];
}

/** Where a file that is brought would go. */
export interface Destination {
  path: string;
  /** Absent for a new file. */
  item?: EditedItem;
  frame?: FramePlace;
  /** For X.png on its way to X.blp: the path that it would get unconverted. */
  ownPath?: string;
}

const DRAWN_EXTENSIONS = FILE_TYPES.flatMap(({ kind, extensions }) =>
  kind === 'picture' || kind === 'sprite' ? extensions : [],
);

/** Says which file of an archive a path of its extraction stands for. Every answer is exact, or absent. */
export class Destinations {
  /** `converts` are the kinds of file that may stand for one of another format. */
  constructor(
    readonly target: ImportTarget,
    private readonly converts: readonly SourceKind[] = ['picture'],
  ) {}

  get map(): ExportMap {
    return this.target.listing.exportMap;
  }

  existing(path: string): Destination | undefined {
    const { map, target } = this;
    const spelled = (): Item | undefined =>
      winnerOf(target.itemsAt(path)) ?? winnerOf(target.itemsAt(map.archivePathOf(path)));
    const item = this.itemOf(map.files.get(fileSystemKey(path))) ?? spelled();
    if (item) return { path: item.path, item };
    return this.convertedFrom(path) ?? this.toFile(map.entryByHashes(path));
  }

  at(path: string): Destination {
    return this.existing(path) ?? { path: this.map.archivePathOf(path) };
  }

  /** The file that the path stood for in an extraction that is older than the pending changes. */
  former(path: string): Destination | undefined {
    if (this.target.counts.changed === 0) return undefined;
    const map = this.target.originals.exportMap;
    return this.toFile(map.files.get(fileSystemKey(path))) ?? this.convertedFrom(path, map);
  }

  /** Leads from X.png to X.blp, from X-1-2.png to a frame of X.dc6, and from X.mp3 to X.wav. */
  convertedFrom(path: string, map = this.map): Destination | undefined {
    const kind = sourceKindOf(path);
    if (!kind || !this.converts.includes(kind)) return undefined;
    const to = (item?: Item, frame?: FramePlace): Destination | undefined =>
      item && { path: item.path, item, frame, ownPath: this.map.archivePathOf(path) };
    if (kind === 'sound') {
      const wav = `${withoutExtension(path)}.wav`;
      return to(this.itemOf(map.files.get(fileSystemKey(wav))) ?? winnerOf(this.target.itemsAt(wav)));
    }
    const whole = this.itemOf(map.pictureAt(path));
    const named = whole ? undefined : frameNamed(path);
    const sprite = named && this.itemOf(map.pictureAt(`${named.stem}.png`));
    return sprite && kindOf(sprite) === 'sprite' ? to(sprite, named.frame) : to(whole);
  }

  /** Every file, in any folder, that one of this name could be. */
  namesakes(name: string): Destination[] {
    const frameStem = sourceKindOf(name) && frameNamed(name)?.stem;
    const folders = [name, ...(frameStem ? [`${frameStem}.png`] : [])].flatMap((each) => [
      ...this.map.familiesOf(each).keys(),
    ]);
    return [...new Set(folders)].flatMap((folder) => this.existing(joinPath(folder, name)) ?? []);
  }

  /** The pictures that differ from this one only in extension, so that one PNG's name fits them all. */
  twinsOf({ item, frame, ownPath }: Destination): Destination[] {
    if (!item || !ownPath || frame) return [];
    const stem = withoutExtension(item.path).toLowerCase();
    return [...this.map.familiesOf(ownPath).values()]
      .flatMap(({ paths }) => [...paths.keys()])
      .filter(
        (twin) => twin.id !== item.id && isDrawn(twin) && withoutExtension(twin.path).toLowerCase() === stem,
      )
      .map(({ id, path }) => ({ path, item: this.target.item(id), ownPath }));
  }

  /** A file that was extracted under a nameless entry's true name shows what that entry is called. */
  async learnNames(paths: readonly string[]): Promise<void> {
    const { archive, listing } = this.target;
    if (listing.tally.nameless === 0) return;
    const names = new Set<string>();
    for (const path of paths.filter((each) => !/[\r\n]/.test(each) && !this.existing(each))) {
      const inArchive = this.map.archivePathOf(path).replaceAll('/', '\\');
      const [stem, kind] = [withoutExtension(inArchive), sourceKindOf(path)];
      const extensions = kind === 'picture' ? DRAWN_EXTENSIONS : kind ? ['wav'] : [];
      names.add(inArchive).add(withoutSuffixes(stem) + inArchive.slice(stem.length));
      for (const each of [stem, withoutSuffixes(stem), frameNamed(inArchive)?.stem ?? stem])
        for (const extension of extensions) names.add(`${each}.${extension}`);
    }
    const wanted = [...names];
    const codePages = wanted.every(isAscii)
      ? ['utf-8' as const]
      : (['utf-8', archive.nameEncoding ?? archive.codePage] as const);
    for (const codePage of new Set(codePages))
      for (const rawName of await encodeNames(wanted, codePage)) applyName(archive, rawName, 'manual');
  }

  private toFile(id: number | undefined): Destination | undefined {
    const item = this.itemOf(id);
    return item && { path: item.path, item };
  }

  private itemOf(id: number | undefined): EditedItem | undefined {
    const item = id === undefined ? undefined : this.target.item(id);
    if (item?.change !== 'deleted') return item;
    // A deleted file's path may have gone to another.
    const isHeir = (other: EditedItem): boolean =>
      (other.renamed || !other.entry) && (other.entry?.locale ?? 0) === item.entry!.locale;
    return this.target.itemsAt(item.path).find(isHeir) ?? item;
  }
}
