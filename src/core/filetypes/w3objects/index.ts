import { within, type Head } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

const extensions = ['w3u', 'w3t', 'w3b', 'w3d', 'w3a', 'w3h', 'w3q'];
const fits = (head: Head, isNamedSo: boolean): boolean => isNamedSo && within(head.u32(0), 1, 3);

/** Warcraft III's changed units, items, destructibles, doodads, abilities, buffs and upgrades. */
export const w3objects: FileType = {
  extensions,
  kind: 'table',
  layouts: Object.fromEntries(extensions.map((extension) => [extension, fits])),
  views: ['table'],
  refersTo: ['picture', 'model'],
  load: () => import('./format'),
};
