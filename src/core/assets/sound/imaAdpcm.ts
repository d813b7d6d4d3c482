import { viewOf } from '../../io/bytes';
import { clampSample, decodeBlocks } from './samples';
import type { Wav } from './wav';

const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
  107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724,
  796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026,
  4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500,
  20350, 22385, 24623, 27086, 29794, 32767,
];
const STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];

/** The channels take turns in words of four bytes: a header each, then eight samples each. */
function decodeChannel(block: Uint8Array, samples: Int16Array, channel: number, channels: number): void {
  let sample = (samples[channel] = viewOf(block).getInt16(4 * channel, true));
  let stepIndex = block[4 * channel + 2];
  for (let index = 0, to = channels + channel; to < samples.length; index++, to += channels) {
    const word = (1 + (index >> 3)) * channels + channel;
    const code = block[4 * word + ((index & 7) >> 1)] >> (4 * (index & 1));
    stepIndex = Math.max(0, Math.min(STEPS.length - 1, stepIndex));
    const step = STEPS[stepIndex];
    const change =
      (step >> 3) + (code & 1 ? step >> 2 : 0) + (code & 2 ? step >> 1 : 0) + (code & 4 ? step : 0);
    samples[to] = sample = clampSample(code & 8 ? sample - change : sample + change);
    stepIndex += STEP_CHANGES[code & 7];
  }
}

export function decodeImaAdpcm(wav: Wav): Int16Array {
  const { channels } = wav;
  return decodeBlocks(wav, {
    headerBytes: 4,
    framesIn: (size) => 1 + 8 * (Math.floor(size / 4 / channels) - 1),
    decodeBlock(block, samples) {
      for (let channel = 0; channel < channels; channel++) decodeChannel(block, samples, channel, channels);
    },
  });
}
