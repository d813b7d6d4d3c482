import type { Container } from '../../contracts/container';
import { openHashedGdf } from './archive';
import { openHashedContent } from './content';
import { gdfNameHashes } from './nameHash';

export const hashedGdf: Container = {
  id: 'gdf-hashed',
  title: 'GDF',
  names: { stored: false, mayBeUtf8: false, hash: gdfNameHashes },
  open: openHashedGdf,
  openRecipe: openHashedContent,
  writer: () => import('./write/writer'),
};
