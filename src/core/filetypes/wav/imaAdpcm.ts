import { STEP_SIZES } from '../../codecs/adpcm';
import { viewOf } from '../../base/bytes';
import { clampSample, decodeBlocks } from './samples';
import type { Wav } from './wav';

const STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];

/** The channels take turns in words of four bytes: a header each, then eight samples each. */
function decodeChannel(block: Uint8Array, samples: Int16Array, channel: number, channels: number): void {
  let sample = (samples[channel] = viewOf(block).getInt16(4 * channel, true));
  let stepIndex = block[4 * channel + 2];
  for (let index = 0, to = channels + channel; to < samples.length; index++, to += channels) {
    const word = (1 + (index >> 3)) * channels + channel;
    const code = block[4 * word + ((index & 7) >> 1)] >> (4 * (index & 1));
    stepIndex = Math.max(0, Math.min(STEP_SIZES.length - 1, stepIndex));
    const step = STEP_SIZES[stepIndex];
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
