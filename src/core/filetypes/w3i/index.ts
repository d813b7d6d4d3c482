import { within, type Head } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

const fits = (head: Head, isNamedSo: boolean): boolean => isNamedSo && within(head.u32(0), 1, 255);

/** The details of a Warcraft III map (w3i) or campaign (w3f). */
export const w3i: FileType = {
  extensions: ['w3i', 'w3f'],
  kind: 'map',
  layouts: { w3i: fits, w3f: fits },
  views: ['card'],
  refersTo: ['picture', 'model', 'sound'],
  load: () => import('./format'),
};
