import type { Container } from '../../contracts/container';
import { openIndexedGdf } from './archive';
import { openMarkedContent } from './content';
import { gdfNameHashes } from '../gdf-hashed/nameHash';
import { INDEXED_GDF } from './profile';

export const indexedGdf: Container = {
  ...INDEXED_GDF,
  names: { stored: true, mayBeUtf8: false, hash: gdfNameHashes },
  open: openIndexedGdf,
  openRecipe: openMarkedContent,
  structure: () => import('./structure'),
  writer: () => import('./write/writer'),
};
