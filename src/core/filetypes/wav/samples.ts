import { fail } from '../../base/problems';
import { MAX_SOUND_SAMPLES } from '../shared/limits';
import type { Wav } from './wav';
import { words as filetypeWords } from '../words';

export function clampSample(value: number): number {
  return Math.max(-0x8000, Math.min(0x7fff, value));
}

export function silence(length: number): Int16Array {
  if (length > MAX_SOUND_SAMPLES)
    fail(filetypeWords.soundTooLong, { found: length, limit: MAX_SOUND_SAMPLES });
  return new Int16Array(length);
}

export interface BlockCodec {
  /** For each channel. */
  headerBytes: number;
  framesIn(blockSize: number): number;
  decodeBlock(block: Uint8Array, samples: Int16Array): void;
}

/** ADPCM comes in blocks that each start afresh. The last may be short, or padded. */
export function decodeBlocks(wav: Wav, codec: BlockCodec): Int16Array {
  const { data, channels, blockSize, declaredFrames } = wav;
  const leastSize = codec.headerBytes * channels;
  if (blockSize < leastSize) fail(filetypeWords.damagedAssetHeader, { format: 'WAV' });
  if (wav.bitsPerSample !== 4)
    fail(filetypeWords.unsupportedVariant, { format: 'WAV', variant: `${wav.bitsPerSample}-bit ADPCM` });
  const lengthOf = (size: number): number => (size < leastSize ? 0 : codec.framesIn(size) * channels);
  const blockLength = lengthOf(blockSize);
  const samples = silence(
    Math.floor(data.length / blockSize) * blockLength + lengthOf(data.length % blockSize),
  );
  for (let from = 0, to = 0; to < samples.length; from += blockSize, to += blockLength) {
    codec.decodeBlock(data.subarray(from, from + blockSize), samples.subarray(to, to + blockLength));
  }
  const declared = (declaredFrames ?? 0) * channels;
  return declared > Math.max(0, samples.length - blockLength) ? samples.subarray(0, declared) : samples;
}
