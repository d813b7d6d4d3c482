import type { FileType } from '../../contracts/fileType';

export const slk: FileType = {
  extensions: ['slk'],
  kind: 'table',

  views: ['table', 'text'],
  refersTo: ['picture', 'model', 'sound'],
  load: () => import('./format'),
};
