import { Head } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

const MPEG1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

/** Eleven set bits are too common to trust, so a second layer 3 frame must follow the first. */
function isMp3(head: Head): boolean {
  const isFrame = (at: number): boolean => head.u8(at) === 0xff && (head.u8(at + 1) & 0xe6) === 0xe2;
  if (!isFrame(0)) return false;
  const version = (head.u8(1) >> 3) & 3;
  const kilobits = (version === 3 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[head.u8(2) >> 4];
  const rate = [44100, 48000, 32000][(head.u8(2) >> 2) & 3] / [4, NaN, 2, 1][version];
  const length = Math.floor(((version === 3 ? 144000 : 72000) * kilobits) / rate) + ((head.u8(2) >> 1) & 1);
  return length > 4 && isFrame(length);
}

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
  layouts: { mp3: isMp3 },
  views: ['sound'],
  load: () => import('./format'),
};
