import type { Container } from '../../contracts/container';
import { mpq } from '../mpq';
import { openLooseFiles } from './archive';

export { bundleOf } from './bundle';

export const looseFiles: Container = {
  id: 'loose',
  title: 'Loose files',
  loose: true,
  // So that a file is compared with its namesake in an archive.
  names: { stored: true, mayBeUtf8: true, hash: (rawName) => mpq.names.hash(rawName.replaceAll('/', '\\')) },
  open: openLooseFiles,
  writer: () => import('./writer'),
};
