import type { FileType } from '../../contracts/fileType';

export const blp: FileType = {
  extensions: ['blp'],
  kind: 'picture',
  signatures: [['BLP0'], ['BLP1'], ['BLP2']],
  views: ['picture'],
  load: () => import('./format'),
};
