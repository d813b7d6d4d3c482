import { viewOf } from '../../base/bytes';
import { fail } from '../../base/problems';
import { clampSample, silence } from './samples';
import type { Wav } from './wav';
import { words as filetypeWords } from '../words';

function convert({ data, channels }: Wav, sampleBytes: number, read: (at: number) => number): Int16Array {
  const samples = silence(Math.floor(data.length / sampleBytes / channels) * channels);
  for (let index = 0; index < samples.length; index++) samples[index] = read(index * sampleBytes);
  return samples;
}

export function decodeIntegers(wav: Wav): Int16Array {
  const sampleBytes = Math.ceil(wav.bitsPerSample / 8);
  if (sampleBytes < 1 || sampleBytes > 4) fail(filetypeWords.damagedAssetHeader, { format: 'WAV' });
  if (sampleBytes === 1) return convert(wav, 1, (at) => (wav.data[at] - 128) << 8);
  const view = viewOf(wav.data);
  return convert(wav, sampleBytes, (at) => view.getInt16(at + sampleBytes - 2, true));
}

export function decodeFloats(wav: Wav): Int16Array {
  const view = viewOf(wav.data);
  if (wav.bitsPerSample === 32)
    return convert(wav, 4, (at) => clampSample(view.getFloat32(at, true) * 0x8000));
  if (wav.bitsPerSample === 64)
    return convert(wav, 8, (at) => clampSample(view.getFloat64(at, true) * 0x8000));
  return fail(filetypeWords.damagedAssetHeader, { format: 'WAV' });
}

export function decodeALaw(wav: Wav): Int16Array {
  return convert(wav, 1, (at) => {
    const code = wav.data[at] ^ 0x55;
    const exponent = (code >> 4) & 7;
    const mantissa = ((code & 15) << 4) + 8;
    const size = exponent === 0 ? mantissa : (mantissa + 0x100) << (exponent - 1);
    return code & 0x80 ? size : -size;
  });
}

export function decodeMuLaw(wav: Wav): Int16Array {
  return convert(wav, 1, (at) => {
    const code = ~wav.data[at];
    const size = ((((code & 15) << 3) + 0x84) << ((code >> 4) & 7)) - 0x84;
    return code & 0x80 ? -size : size;
  });
}
