import type { FileType } from '../../contracts/fileType';

export const script: FileType = {
  extensions: ['j', 'lua'],
  kind: 'text',
  views: ['text'],
  refersTo: ['picture', 'model', 'sound', 'text'],
  load: () => import('./format'),
};
