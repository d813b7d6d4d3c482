import { fail } from '../../base/problems';
import { decodeImaAdpcm } from './imaAdpcm';
import { decodeALaw, decodeFloats, decodeIntegers, decodeMuLaw } from './linear';
import { decodeMsAdpcm } from './msAdpcm';
import type { Pcm, Wav } from './wav';
import { words as filetypeWords } from '../words';

const CODECS = new Map<number, [name: string, decode: (wav: Wav) => Int16Array]>([
  [0x01, ['PCM', decodeIntegers]],
  [0x02, ['MS ADPCM', decodeMsAdpcm]],
  [0x03, ['float', decodeFloats]],
  [0x06, ['A-law', decodeALaw]],
  [0x07, ['µ-law', decodeMuLaw]],
  [0x11, ['IMA ADPCM', decodeImaAdpcm]],
]);

export function decodeWav(wav: Wav): Pcm & { codec: string } {
  const [codec, decode] =
    CODECS.get(wav.formatTag) ??
    fail(filetypeWords.unsupportedVariant, { format: 'WAV', variant: `0x${wav.formatTag.toString(16)}` });
  return { codec, channels: wav.channels, sampleRate: wav.sampleRate, samples: decode(wav) };
}
