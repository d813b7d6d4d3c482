import type { FileType } from '../../contracts/fileType';

export const slk: FileType = {
  extensions: ['slk'],
  kind: 'table',

  views: ['table', 'text'],
  load: () => import('./format'),
};
