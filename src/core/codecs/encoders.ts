import { native } from '../base/native';
import { loadImplode } from './pkware/implode';
import { deflate } from './zlib/deflate';

/** Returns a new array without a mask byte. It can be longer than `input`. */
export type Encoder = (input: Uint8Array) => Uint8Array;

let implode: Promise<Encoder> | undefined;

export async function encoderFor(codec: 'zlib' | 'pkware'): Promise<Encoder> {
  return codec === 'zlib' ? (native.deflate ?? deflate) : (implode ??= loadImplode());
}
