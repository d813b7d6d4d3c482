import type { FileType } from '../../contracts/fileType';

export const csv: FileType = {
  extensions: ['csv'],
  kind: 'text',
  views: ['table', 'text'],
  load: () => import('./format'),
};
