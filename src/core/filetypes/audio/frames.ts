import { Head } from '../../base/head';

const MPEG1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

/** Eleven set bits are too common to trust, so `count` layer 3 frames must follow each other. */
export function startsMpegFrames(head: Head, count: number): boolean {
  for (let at = 0; count > 0; count--) {
    if (head.u8(at) !== 0xff || (head.u8(at + 1) & 0xe6) !== 0xe2) return false;
    const [version, rates] = [(head.u8(at + 1) >> 3) & 3, head.u8(at + 2)];
    const kilobits = (version === 3 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[rates >> 4];
    const rate = [44100, 48000, 32000][(rates >> 2) & 3] / [4, NaN, 2, 1][version];
    const length = Math.floor(((version === 3 ? 144000 : 72000) * kilobits) / rate) + ((rates >> 1) & 1);
    if (count > 1 && !(length > 4)) return false;
    at += length;
  }
  return true;
}
