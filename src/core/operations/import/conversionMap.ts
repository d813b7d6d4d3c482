import { baseName, extensionOf, folderOf, joinPath, withoutExtension } from '../../base/paths';
import type { FramePlace } from '../../contracts/conversion';
import type { Item } from '../../contracts/item';
import { kindOf } from '../browse/filter';
import { frameNamed, sourceKindOf } from '../convert/sourceNames';
import { fileSystemKey } from '../extract/exportPaths';
import { pngPaths } from '../extract/pngPaths';

export interface ConversionTarget {
  item: Item;
  frame?: FramePlace;
}

/** Leads from X.png to X.blp, from X-1-2.png to a frame of X.dc6, and from X.mp3 to X.wav. */
export class ConversionMap {
  /** By the file system key of a path without its extension. */
  private readonly targets = { picture: new Map<string, Item>(), sound: new Map<string, Item>() };
  private foldersByStem?: Map<string, Set<string>>;

  /** Each of `extractions` has the export paths of a whole listing. The first counts most. */
  constructor(extractions: readonly ReadonlyMap<Item, string>[]) {
    for (const paths of extractions) {
      for (const [item, path] of pngPaths(paths)) this.add('picture', item, path);
      for (const [item, path] of paths) if (extensionOf(path) === 'wav') this.add('sound', item, path);
    }
  }

  /** The path's folders may be spelled as they were exported or as the archive has them. */
  targetOf(path: string): ConversionTarget | undefined {
    const kind = sourceKindOf(path);
    const item = kind && this.targets[kind].get(fileSystemKey(withoutExtension(path)));
    if (item) return { item };
    const named = kind === 'picture' ? frameNamed(path) : undefined;
    const sprite = named && this.targets.picture.get(fileSystemKey(named.stem));
    return sprite && kindOf(sprite) === 'sprite' ? { item: sprite, frame: named.frame } : undefined;
  }

  /** The paths, as keys, at which a file of this name would find a target. */
  pathsNamed(name: string): string[] {
    if (!this.foldersByStem) {
      this.foldersByStem = new Map();
      for (const key of [...this.targets.picture.keys(), ...this.targets.sound.keys()]) {
        const folders = this.foldersByStem.get(baseName(key)) ?? new Set();
        this.foldersByStem.set(baseName(key), folders.add(folderOf(key)));
      }
    }
    const key = fileSystemKey(name);
    return [withoutExtension(key), frameNamed(key)?.stem]
      .flatMap((stem) => [...(this.foldersByStem!.get(stem!) ?? [])])
      .map((folder) => joinPath(folder, key))
      .filter((path) => this.targetOf(path));
  }

  private add(kind: 'picture' | 'sound', item: Item, exported: string): void {
    for (const path of [exported, joinPath(folderOf(item.path), baseName(exported))]) {
      const key = fileSystemKey(withoutExtension(path));
      if (!this.targets[kind].has(key)) this.targets[kind].set(key, item);
    }
  }
}
