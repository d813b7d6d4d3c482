import type { FileFormat } from '../../contracts/fileType';
import type { PlayableSound } from '../../contracts/views/sound';
import { waveformPeaks } from '../shared/peaks';
import { encodeWav, parseWav } from './wav';

const MP3_TAG = 0x55;
/** Every WAV is rewritten as 16-bit PCM, which also mends the wrong sizes that browsers refuse. */
async function prepareWav(bytes: Uint8Array, peakCount = 1024): Promise<PlayableSound> {
  const wav = parseWav(bytes);
  if (wav.formatTag === MP3_TAG) return { bytes: wav.data, mimeType: 'audio/mpeg', format: 'WAV MP3' };
  const pcm = (await import('./codecs')).decodeWav(wav);
  const { channels, sampleRate, samples } = pcm;
  const seconds = samples.length / channels / sampleRate;
  return {
    bytes: encodeWav(pcm),
    mimeType: 'audio/wav',
    format: `WAV ${wav.bitsPerSample}-bit ${pcm.codec}`,
    decoded: { channels, sampleRate, seconds, peaks: waveformPeaks([samples], peakCount) },
  };
}

export const format: FileFormat = {
  decode: { sound: (bytes) => prepareWav(bytes) },
  importFrom: {
    sound: async (sound, original) => (await import('./encode')).importWav(sound, original),
    sampleRateOf: (original) => parseWav(original).sampleRate,
  },
};
