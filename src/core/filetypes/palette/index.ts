import type { FileType } from '../../contracts/fileType';

export const palette: FileType = {
  extensions: ['pal', 'pl2', 'wpe'],
  kind: 'palette',
  signatures: [
    ['RIFF????PAL ', 'pal'],
    ['JASC-PAL', 'pal'],
  ],
  layouts: {
    pl2: (head) => head.size === 443175,
    pal: (head, isNamedSo) => head.size === 768 && (isNamedSo || new Set(head.bytes).size > 32),
  },
  views: ['palette'],
  load: () => import('./format'),
};
