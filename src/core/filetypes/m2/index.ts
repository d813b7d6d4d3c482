import type { FileType } from '../../contracts/fileType';

export const m2: FileType = {
  extensions: ['m2'],
  kind: 'model',
  signatures: [['MD20'], ['MD21']],
  views: ['model'],
  refersTo: ['picture', 'model'],
  load: () => import('./format'),
};
