import { viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { STEP_SIZES } from '../../codecs/adpcm';
import { words as filetypeWords } from '../words';
import { clampSample, decodeBlocks, silence } from './samples';
import type { Pcm, Wav } from './wav';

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

function decodeMsAdpcm(wav: Wav): Int16Array {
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

function convert({ data, channels }: Wav, sampleBytes: number, read: (at: number) => number): Int16Array {
  const samples = silence(Math.floor(data.length / sampleBytes / channels) * channels);
  for (let index = 0; index < samples.length; index++) samples[index] = read(index * sampleBytes);
  return samples;
}

function decodeIntegers(wav: Wav): Int16Array {
  const sampleBytes = Math.ceil(wav.bitsPerSample / 8);
  if (sampleBytes < 1 || sampleBytes > 4) fail(filetypeWords.damagedAssetHeader, { format: 'WAV' });
  if (sampleBytes === 1) return convert(wav, 1, (at) => (wav.data[at] - 128) << 8);
  const view = viewOf(wav.data);
  return convert(wav, sampleBytes, (at) => view.getInt16(at + sampleBytes - 2, true));
}

function decodeFloats(wav: Wav): Int16Array {
  const view = viewOf(wav.data);
  if (wav.bitsPerSample === 32)
    return convert(wav, 4, (at) => clampSample(view.getFloat32(at, true) * 0x8000));
  if (wav.bitsPerSample === 64)
    return convert(wav, 8, (at) => clampSample(view.getFloat64(at, true) * 0x8000));
  return fail(filetypeWords.damagedAssetHeader, { format: 'WAV' });
}

function decodeALaw(wav: Wav): Int16Array {
  return convert(wav, 1, (at) => {
    const code = wav.data[at] ^ 0x55;
    const exponent = (code >> 4) & 7;
    const mantissa = ((code & 15) << 4) + 8;
    const size = exponent === 0 ? mantissa : (mantissa + 0x100) << (exponent - 1);
    return code & 0x80 ? size : -size;
  });
}

function decodeMuLaw(wav: Wav): Int16Array {
  return convert(wav, 1, (at) => {
    const code = ~wav.data[at];
    const size = ((((code & 15) << 3) + 0x84) << ((code >> 4) & 7)) - 0x84;
    return code & 0x80 ? -size : size;
  });
}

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

function decodeImaAdpcm(wav: Wav): Int16Array {
  const { channels } = wav;
  return decodeBlocks(wav, {
    headerBytes: 4,
    framesIn: (size) => 1 + 8 * (Math.floor(size / 4 / channels) - 1),
    decodeBlock(block, samples) {
      for (let channel = 0; channel < channels; channel++) decodeChannel(block, samples, channel, channels);
    },
  });
}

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
