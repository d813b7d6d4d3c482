import type { Archive } from '../../contracts/archive';
import { baseName, withoutExtension } from '../../base/paths';
import type { SaveOptions } from '../../contracts/saveTypes';

/** The opened name, or for a patch archive one that the game loads on top of it. */
export function suggestFileName(archive: Archive, openedName: string, options: Partial<SaveOptions>): string {
  const name = baseName(openedName);
  if (!options.onlyChanges) return name;
  const isTaken = (suggestion: string): boolean => suggestion.toLowerCase() === name.toLowerCase();
  const [usual, next] =
    archive.format === 'mpq'
      ? ['patch-X.MPQ', 'patch-Y.MPQ']
      : ['DataEx.gdf', `${withoutExtension(name)}-changes.gdf`];
  return isTaken(usual) ? next : usual;
}
