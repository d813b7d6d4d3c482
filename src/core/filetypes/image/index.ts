import type { FileType } from '../../contracts/fileType';

/** Pictures that browsers decode. */
export const image: FileType = {
  extensions: ['png', 'jpg', 'jpeg', 'gif', 'bmp', 'webp', 'ico'],
  kind: 'picture',
  signatures: [
    ['\x89PNG', 'png'],
    ['\xff\xd8\xff', 'jpg'],
    ['GIF87a', 'gif'],
    ['GIF89a', 'gif'],
    ['BM????\0\0\0\0', 'bmp'],
    ['RIFF????WEBP', 'webp'],
  ],
  views: ['picture'],
  load: () => import('./format'),
};
