import type { FileType } from '../../contracts/fileType';

export const w3e: FileType = {
  extensions: ['w3e'],
  kind: 'map',
  signatures: [['W3E!']],
  views: ['picture'],
  load: () => import('./format'),
};
