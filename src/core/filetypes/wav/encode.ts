import { problem } from '../../base/problems';
import type { Converted, Samples } from '../../contracts/conversion';
import { clampSample, silence } from './samples';
import { encodeWav, parseWav } from './wav';
import { words } from './words';

/** With too few channels to go round, each is the mean of several. With too many, they repeat. */
function interleave({ channels }: Samples, count: number): Int16Array {
  const samples = silence(channels[0].length * count);
  for (let channel = 0; channel < count; channel++) {
    const mixed = channels.filter((_, index) => index % count === channel % channels.length);
    for (let frame = 0; frame < channels[0].length; frame++) {
      let sum = 0;
      for (const source of mixed) sum += source[frame];
      samples[frame * count + channel] = clampSample(Math.round((sum / mixed.length) * 0x8000));
    }
  }
  return samples;
}

/** Always 16-bit PCM, which every game plays. `sound` has the original's rate already. */
export function importWav(sound: Samples, original: Uint8Array | undefined): Converted {
  const from = sound.channels.length;
  const channels = original ? parseWav(original).channels : from;
  return {
    bytes: encodeWav({ channels, sampleRate: sound.sampleRate, samples: interleave(sound, channels) }),
    format: 'WAV 16-bit PCM',
    losses: from > channels ? [problem(words.mixedDown, { from, to: channels })] : [],
  };
}
