import type { Container, ContainerId } from '../contracts/container';
import { hashedGdf } from './gdf-hashed';
import { indexedGdf } from './gdf-indexed';
import { looseFiles } from './loose';
import { mpq } from './mpq';
import { zip } from './zip';

export { bundleOf } from './loose';

/** In the order in which they are tried. MPQ comes last because it has to search for its header. */
export const CONTAINERS: readonly Container[] = [looseFiles, zip, hashedGdf, indexedGdf, mpq];

export function containerById(id: ContainerId): Container {
  const container = CONTAINERS.find((each) => each.id === id);
  if (!container) throw new RangeError(`There is no container "${id}".`);
  return container;
}
