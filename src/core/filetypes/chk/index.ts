import type { FileType } from '../../contracts/fileType';

/** The whole of a StarCraft map but its sounds. */
export const chk: FileType = {
  extensions: ['chk'],
  kind: 'map',
  signatures: [['TYPE\x04\0\0\0'], ['VER \x02\0\0\0']],
  views: ['table'],
  refersTo: ['sound'],
  load: () => import('./format'),
};
