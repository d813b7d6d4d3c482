import { fail } from '../../base/problems';
import { checkPreviewSize } from '../shared/limits';
import { waveformPeaks } from '../shared/peaks';
import { encodeWav, parseWav } from './wav';

export { waveformPeaks };

export interface PlayableSound {
  bytes: Uint8Array;
  mimeType: string;
  /** Such as "WAV 4-bit IMA ADPCM". */
  format: string;
  /** Absent where only the browser decodes the sound. */
  decoded?: { channels: number; sampleRate: number; seconds: number; peaks: Float32Array };
}

const MP3_TAG = 0x55;
const PLAYED_AS_IS = new Map([
  ['mp3', { mimeType: 'audio/mpeg', format: 'MP3' }],
  ['ogg', { mimeType: 'audio/ogg', format: 'Ogg' }],
  ['flac', { mimeType: 'audio/flac', format: 'FLAC' }],
]);

/** Every WAV is rewritten as 16-bit PCM, which also mends the wrong sizes that browsers refuse. */
export async function prepareSound(
  bytes: Uint8Array,
  extension: string,
  peakCount = 1024,
): Promise<PlayableSound> {
  checkPreviewSize(bytes.length);
  if (extension !== 'wav')
    return { bytes, ...(PLAYED_AS_IS.get(extension) ?? fail('noDecoder', { extension })) };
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
