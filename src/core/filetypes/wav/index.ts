import type { FileType } from '../../contracts/fileType';

export const wav: FileType = {
  extensions: ['wav'],
  kind: 'sound',
  signatures: [['RIFF????WAVE']],
  views: ['sound'],
  load: () => import('./format'),
};
