import { concatBytes, fromByteString, hasMagic, toByteString, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { words as filetypeWords } from '../words';
import { words } from './words';

export interface Wav {
  formatTag: number;
  channels: number;
  sampleRate: number;
  blockSize: number;
  bitsPerSample: number;
  /** What the format part holds beyond the common fields. */
  extra: Uint8Array;
  /** Samples for each channel, where the file says. */
  declaredFrames?: number;
  data: Uint8Array;
}

export interface Pcm {
  channels: number;
  sampleRate: number;
  /** Interleaved. */
  samples: Int16Array;
}

const EXTENSIBLE = 0xfffe;
const MOST_CHANNELS = 32;
const PARTS = ['fmt ', 'fact', 'data'];

/** Sizes are often wrong in sounds that play well, so a part may end with the file. */
function readParts(bytes: Uint8Array): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  const cursor = new Cursor(bytes, 12);
  while (cursor.remaining >= 8 && !(parts.has('fmt ') && parts.has('data'))) {
    const name = toByteString(cursor.bytes(4));
    const size = cursor.u32();
    const part = cursor.bytes(Math.min(size, cursor.remaining));
    if (PARTS.includes(name)) parts.set(name, part);
    cursor.position += size % 2;
  }
  return parts;
}

export function parseWav(bytes: Uint8Array): Wav {
  if (!hasMagic(bytes, 'RIFF') || !hasMagic(bytes, 'WAVE', 8))
    fail(filetypeWords.notThisFormat, { format: 'WAV' });
  const parts = readParts(bytes);
  const format = new Cursor(parts.get('fmt ') ?? fail(words.soundPartMissing, { part: 'fmt' }));
  const data = parts.get('data') ?? fail(words.soundPartMissing, { part: 'data' });
  const [tag, channels, sampleRate] = [format.u16(), format.u16(), format.u32()];
  const [blockSize, bitsPerSample] = [format.skip(4).u16(), format.u16()];
  if (channels < 1 || channels > MOST_CHANNELS || sampleRate < 1)
    fail(filetypeWords.damagedAssetHeader, { format: 'WAV' });
  const extra = format.data.subarray(18);
  const formatTag = tag === EXTENSIBLE ? new Cursor(extra, 6).u16() : tag;
  const fact = parts.get('fact');
  const declaredFrames = fact && fact.length >= 4 ? new Cursor(fact).u32() : undefined;
  return { formatTag, channels, sampleRate, blockSize, bitsPerSample, extra, declaredFrames, data };
}

export function encodeWav({ channels, sampleRate, samples }: Pcm): Uint8Array<ArrayBuffer> {
  const header = fromByteString('RIFF....WAVEfmt \x10\0\0\0\x01\0............\x10\0data....');
  const view = viewOf(header);
  view.setUint32(4, header.length - 8 + samples.byteLength, true);
  view.setUint16(22, channels, true);
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * channels * 2, true);
  view.setUint16(32, channels * 2, true);
  view.setUint32(40, samples.byteLength, true);
  return concatBytes([header, new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength)]);
}
