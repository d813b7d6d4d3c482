import type { Container } from '../../contracts/container';
import { openIndexedGdf } from './archive';
import { openMarkedContent } from './content';
import { gdfNameHashes } from '../gdf-hashed/nameHash';

export const indexedGdf: Container = {
  id: 'gdf-indexed',
  title: 'GDF',
  names: { stored: true, mayBeUtf8: false, hash: gdfNameHashes },
  open: openIndexedGdf,
  openRecipe: openMarkedContent,
  writer: () => import('./write/writer'),
};
