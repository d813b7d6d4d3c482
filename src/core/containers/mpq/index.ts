import type { Container } from '../../contracts/container';
import { openMpqContent } from './content';
import { hashName, HashRow } from '../shared/storm/nameHash';
import { openMpq } from './open';
import { MPQ } from './profile';

export const mpq: Container = {
  ...MPQ,
  names: {
    stored: false,
    mayBeUtf8: true,
    hash: (rawName) => [hashName(rawName, HashRow.a), hashName(rawName, HashRow.b)],
  },
  open: openMpq,
  openRecipe: openMpqContent,
  structure: () => import('./structure'),
  signatures: () => import('./signatures'),
  writer: () => import('./write/writer'),
};
