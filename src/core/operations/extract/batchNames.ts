// What the archives of a batch are called in its extraction and its manifest. A number would depend on which others came
// along, so it is the last resort.
import { groupBy } from '../../base/groupBy';
import { baseName, extensionOf, folderOf, tidyPath, withoutExtension } from '../../base/paths';
import { exportFolders, fileSystemKey } from './exportPaths';

/** The folders of one namesake that not all of them lie in. */
export const ownFolders = (place: readonly string[], all: readonly (readonly string[])[]): string[] =>
  place.filter((part) => !all.every((other) => other.includes(part)));

/** Such as "data (old).gdf" for old/data.gdf, where there is another data.gdf. */
export function batchNames(given: readonly string[]): string[] {
  const paths = given.map(tidyPath);
  const keyOf = (path: string): string => fileSystemKey(baseName(path));
  const placeOf = (path: string): string[] => folderOf(path).split('/').filter(Boolean);
  const namesakes = groupBy(paths, keyOf);
  return exportFolders(
    paths.map((path) => {
      const [name, stem] = [baseName(path), withoutExtension(baseName(path))];
      const mark = ownFolders(placeOf(path), namesakes.get(keyOf(path))!.map(placeOf)).join(', ');
      return mark ? `${stem} (${mark})${name.slice(stem.length)}` : name;
    }),
  );
}

/** Such as "map (gdf)". A folder "map.gdf" could not lie beside its archive. */
export const stemWithType = (name: string): string =>
  withoutExtension(name) + (extensionOf(name) && ` (${extensionOf(name)})`);

/** The extension counts only where nothing else tells two apart. */
export function batchFolders(paths: readonly string[]): string[] {
  const names = batchNames(paths);
  const keyOf = (name: string): string => fileSystemKey(withoutExtension(name));
  const stems = groupBy(names, keyOf);
  return exportFolders(
    names.map((name) => (stems.get(keyOf(name))!.length > 1 ? stemWithType(name) : withoutExtension(name))),
  );
}
