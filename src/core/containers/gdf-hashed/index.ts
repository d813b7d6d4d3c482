import type { Container } from '../../contracts/container';
import { openHashedGdf } from './archive';
import { openHashedContent } from './content';
import { gdfNameHashes } from './nameHash';
import { HASHED_GDF } from './profile';

export const hashedGdf: Container = {
  ...HASHED_GDF,
  names: { stored: false, mayBeUtf8: false, hash: gdfNameHashes },
  open: openHashedGdf,
  openRecipe: openHashedContent,
  structure: () => import('./structure'),
  writer: () => import('./write/writer'),
};
