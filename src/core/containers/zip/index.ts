import type { Container } from '../../contracts/container';
import { looseFiles } from '../loose';
import { openZip } from './archive';
import { openMember, ZIP } from './member';
import { isZip } from './readZip';

/** No game reads a zip, so its files are loose ones, and are saved as those are. */
export const zip: Container = {
  ...looseFiles,
  id: ZIP,
  title: 'Zip',
  open: async (opening) => (isZip(opening.head) ? openZip(opening) : undefined),
  openRecipe: openMember,
};
