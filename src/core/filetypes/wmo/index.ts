import type { FileType } from '../../contracts/fileType';

export const wmo: FileType = {
  extensions: ['wmo'],
  kind: 'model',
  signatures: [['REVM\x04\0\0\0\x11']],
  views: ['model'],
  refersTo: ['picture', 'model'],
  load: () => import('./format'),
};
