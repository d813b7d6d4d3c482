import { native } from '../base/native';
import { loadImplode } from './pkware/implode';
import { deflate, zlibLevel } from './zlib/deflate';

/** Returns a new array without a mask byte. It can be longer than `input`. */
export type Encoder = (input: Uint8Array) => Uint8Array;

let implode: Promise<Encoder> | undefined;

export async function encoderFor(codec: 'zlib' | 'pkware', isThorough?: boolean): Promise<Encoder> {
  if (codec === 'pkware') return (implode ??= loadImplode());
  return (input) => (native.deflate ?? deflate)(input, zlibLevel(isThorough));
}
