import { fail } from '../base/problems';
import type { Decoder } from './decoder';
import { words } from './words';

/** The IMA table, which WAV files use too. */
export const STEP_SIZES = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
  107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724,
  796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026,
  4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500,
  20350, 22385, 24623, 27086, 29794, 32767,
];

const INDEX_CHANGES = Int8Array.from([
  -1, 0, -1, 4, -1, 2, -1, 6, -1, 1, -1, 5, -1, 3, -1, 7, -1, 1, -1, 5, -1, 3, -1, 7, -1, 2, -1, 4, -1, 6, -1,
  8,
]);

const FIRST_INDEX = 44;
const LAST_INDEX = STEP_SIZES.length - 1;
const REPEAT = 0x80;
const RAISE_INDEX = 0x81;

const steps = Int32Array.from(STEP_SIZES);

/** What the six magnitude bits of a code add up to, at `index * 64 + bits`. */
const magnitudes = Int32Array.from({ length: STEP_SIZES.length * 64 }, (_, slot) => {
  let sum = 0;
  for (let bit = 0; bit < 6; bit++) if (slot & (1 << bit)) sum += STEP_SIZES[slot >> 6] >> bit;
  return sum;
});

const samples = new Int32Array(2);
const indexes = new Int32Array(2);

function decodeAdpcm(input: Uint8Array, output: Uint8Array, channels: number): number {
  const headerSize = 2 + 2 * channels;
  if (input.length < headerSize) fail(words.streamCut, { codec: 'ADPCM' });
  const shift = input[1];
  if (shift > 31) fail(words.streamDamaged, { codec: 'ADPCM' });

  // Only whole samples are written.
  const room = output.length - (output.length & 1);
  let written = 0;
  for (let channel = 0; channel < channels && written < room; channel++) {
    const low = (output[written++] = input[2 + 2 * channel]);
    const high = (output[written++] = input[3 + 2 * channel]);
    samples[channel] = ((high << 24) >> 16) | low;
    indexes[channel] = FIRST_INDEX;
  }

  let channel = 0;
  for (let at = headerSize; at < input.length && written < room; at++) {
    const code = input[at];
    let index = indexes[channel];
    if (code === RAISE_INDEX) {
      indexes[channel] = Math.min(index + 8, LAST_INDEX);
      continue;
    }
    let sample = samples[channel];
    if (code === REPEAT) {
      index--;
    } else {
      const change = (steps[index] >> shift) + magnitudes[(index << 6) | (code & 63)];
      // The sign is as good as random, so arithmetic beats a branch.
      const negate = (code << 25) >> 31;
      sample = Math.max(-32768, Math.min(32767, (sample + ((change ^ negate) - negate)) | 0));
      index += INDEX_CHANGES[code & 31];
    }
    samples[channel] = sample;
    indexes[channel] = Math.min(index & ~(index >> 31), LAST_INDEX);
    output[written++] = sample;
    output[written++] = sample >> 8;
    channel ^= channels - 1;
  }
  return written;
}

export const decodeAdpcmMono: Decoder = (input, output) => decodeAdpcm(input, output, 1);
export const decodeAdpcmStereo: Decoder = (input, output) => decodeAdpcm(input, output, 2);
