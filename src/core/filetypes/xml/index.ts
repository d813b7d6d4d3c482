import type { FileType } from '../../contracts/fileType';

export const xml: FileType = {
  extensions: ['xml'],
  kind: 'text',
  views: ['text'],
  load: () => import('./format'),
};
