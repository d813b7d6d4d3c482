import { hasMagic } from '../../base/bytes';
import type { Container } from '../../contracts/container';
import { looseFiles } from '../loose';
import { openZip } from './archive';
import { openMember, ZIP } from './member';

/** The second is that of a zip without files. */
export const isZip = (head: Uint8Array): boolean =>
  hasMagic(head, 'PK\x03\x04') || hasMagic(head, 'PK\x05\x06');

/** No game reads a zip, so its files are loose ones, and are saved as those are. */
export const zip: Container = {
  ...looseFiles,
  id: ZIP,
  title: 'Zip',
  open: async (opening) => (isZip(opening.head) ? openZip(opening) : undefined),
  openRecipe: openMember,
};
