import type { FileType } from '../../contracts/fileType';

export const blp: FileType = {
  extensions: ['blp'],
  kind: 'picture',
  signatures: [['BLP0'], ['BLP1'], ['BLP2']],
  views: ['picture'],
  newFormats: [
    { id: 'blp1-jpeg', title: 'BLP1 JPEG' },
    { id: 'blp1-paletted', title: 'BLP1 paletted' },
    { id: 'blp2-dxt', title: 'BLP2 DXT' },
    { id: 'blp2-paletted', title: 'BLP2 paletted' },
  ],
  load: () => import('./format'),
};
