import type { FileType } from '../../contracts/fileType';

export const dds: FileType = {
  extensions: ['dds'],
  kind: 'picture',
  signatures: [['DDS |\0']],
  views: ['picture'],
  newFormats: [{ id: 'dds', title: 'DDS DXT' }],
  load: () => import('./format'),
};
