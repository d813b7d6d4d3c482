import type { FileType } from '../../contracts/fileType';

export const wts: FileType = {
  extensions: ['wts'],
  kind: 'text',
  views: ['text', 'table'],
  load: () => import('./format'),
};
