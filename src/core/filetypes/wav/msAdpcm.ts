import { viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { clampSample, decodeBlocks } from './samples';
import type { Wav } from './wav';
import { words as filetypeWords } from '../words';

/** The weights of the last sample and the one before, in 256ths. */
type Predictor = readonly [number, number];

const HEADER_BYTES = 7;
const ADAPTATION = [230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230];
const STANDARD_PREDICTORS: Predictor[] = [
  [256, 0],
  [512, -256],
  [0, 0],
  [192, 64],
  [240, 0],
  [460, -208],
  [392, -232],
];
const LEAST_STEP = 16;
/** Keeps the arithmetic within 32 bits. */
const GREATEST_STEP = 1 << 21;

function readPredictors(extra: Uint8Array): Predictor[] {
  if (extra.length < 4) return STANDARD_PREDICTORS;
  const cursor = new Cursor(extra, 2);
  return Array.from({ length: cursor.u16() }, () => [cursor.i16(), cursor.i16()]);
}

export function decodeMsAdpcm(wav: Wav): Int16Array {
  const { channels } = wav;
  const predictors = readPredictors(wav.extra);
  const decodeChannel = (block: Uint8Array, samples: Int16Array, channel: number): void => {
    const [lastWeight, olderWeight] =
      predictors[block[channel]] ?? fail(filetypeWords.damagedAssetData, { format: 'WAV' });
    const field = (index: number): number =>
      viewOf(block).getInt16(channels + 2 * (index * channels + channel), true);
    let step = field(0);
    samples[channels + channel] = field(1);
    samples[channel] = field(2);
    for (let to = 2 * channels + channel; to < samples.length; to += channels) {
      const nibble = to - 2 * channels;
      const code = (block[HEADER_BYTES * channels + (nibble >> 1)] >> (nibble & 1 ? 0 : 4)) & 15;
      const predicted = (samples[to - channels] * lastWeight + samples[to - 2 * channels] * olderWeight) >> 8;
      samples[to] = clampSample(predicted + (code < 8 ? code : code - 16) * step);
      step = Math.max(LEAST_STEP, Math.min(GREATEST_STEP, (ADAPTATION[code] * step) >> 8));
    }
  };
  return decodeBlocks(wav, {
    headerBytes: HEADER_BYTES,
    framesIn: (size) => 2 + Math.floor((2 * (size - HEADER_BYTES * channels)) / channels),
    decodeBlock(block, samples) {
      for (let channel = 0; channel < channels; channel++) decodeChannel(block, samples, channel);
    },
  });
}
