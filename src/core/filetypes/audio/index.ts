import type { FileType } from '../../contracts/fileType';
import { startsMpegFrames } from './frames';

/** Sounds that browsers play as they are. */
export const audio: FileType = {
  extensions: ['mp3', 'ogg', 'flac'],
  kind: 'sound',
  signatures: [
    ['ID3\x02', 'mp3'],
    ['ID3\x03', 'mp3'],
    ['ID3\x04', 'mp3'],
    ['OggS\0', 'ogg', 'ogv'],
    ['fLaC', 'flac'],
  ],
  layouts: { mp3: (head) => startsMpegFrames(head, 2) },
  views: ['sound'],
  load: () => import('./format'),
};
