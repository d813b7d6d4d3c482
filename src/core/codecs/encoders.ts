import { implode } from './pkware/implode';
import { deflate } from './zlib/deflate';

/** Returns a new array without a mask byte. It can be longer than `input`. */
export type Encoder = (input: Uint8Array) => Uint8Array;

const ENCODERS = { zlib: deflate, pkware: implode };

export function encoderFor(codec: 'zlib' | 'pkware'): Encoder {
  return ENCODERS[codec];
}
