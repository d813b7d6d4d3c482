import { baseName, withoutExtension } from '../../base/paths';
import { typeOf, type Item } from '../../contracts/item';
import { image } from '../../filetypes/image';
import { fileTypeOf } from '../../filetypes/registry';
import { kindOf } from '../browse/filter';
import { fileSystemKey, safeName } from './exportPaths';

export const isDrawn = (item: Item): boolean => ['picture', 'sprite'].includes(kindOf(item));

const becomesPng = (item: Item): boolean =>
  isDrawn(item) &&
  [typeOf(item), item.entry?.detectedType].some((type) => type && fileTypeOf(type) !== image);

/**
 * Where each picture and sprite goes as a PNG. Give it the export paths of the whole listing: the result
 * depends on those alone, which is what lets an import lead X.png back to X.blp and "X (2).png" to X.tga.
 */
export function pngPaths(paths: ReadonlyMap<Item, string>): Map<Item, string> {
  const taken = new Set(Array.from(paths.values(), fileSystemKey));
  const drawn = [...paths].filter(([item]) => becomesPng(item)).sort(([, a], [, b]) => (a < b ? -1 : 1));
  return new Map(
    drawn.map(([item, path]) => {
      const name = baseName(path);
      const [folder, png] = [path.slice(0, -name.length), `${withoutExtension(name)}.png`];
      let pngPath = folder + safeName(png);
      for (let number = 2; taken.has(fileSystemKey(pngPath)); number++)
        pngPath = folder + safeName(png, ` (${number})`);
      taken.add(fileSystemKey(pngPath));
      return [item, pngPath];
    }),
  );
}
