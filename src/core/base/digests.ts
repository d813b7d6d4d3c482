import { createCRC32, createMD5, type IHasher } from 'hash-wasm';
import { native } from './native';

export interface Digests {
  crc32(bytes: Uint8Array): number;
  md5(bytes: Uint8Array): string;
}

/** A checksum over several pieces. It keeps its own state, so many can be under way at once. */
export interface RunningDigest<Value> {
  update(bytes: Uint8Array): void;
  /** It can be finished again with another `tail`. */
  finish(tail?: Uint8Array): Value;
}

let hashers: Promise<IHasher[]> | undefined;
const loadHashers = (): Promise<IHasher[]> => (hashers ??= Promise.all([createCRC32(), createMD5()]));

export async function loadDigests(): Promise<Digests> {
  const [crc32, md5] = await loadHashers();
  return {
    crc32: native.crc32 ?? ((bytes) => parseInt(crc32.init().update(bytes).digest(), 16)),
    md5: (bytes) => md5.init().update(bytes).digest(),
  };
}

export function running<Value>(hasher: IHasher, parse: (hex: string) => Value): RunningDigest<Value> {
  let state = hasher.init().save();
  return {
    update(bytes) {
      state = hasher.load(state).update(bytes).save();
    },
    finish: (tail = new Uint8Array()) => parse(hasher.load(state).update(tail).digest()),
  };
}

/** Modulo CRC-32's polynomial, whose lowest power is in the highest bit. */
function multiplied(a: number, b: number): number {
  let product = 0;
  for (; a !== 0; a <<= 1, b = (b >>> 1) ^ (b & 1 ? 0xedb88320 : 0)) if (a < 0) product ^= b;
  return product;
}

/** The CRC-32 of two pieces in a row, from that of each. */
export function joinCrc32(first: number, second: number, secondLength: number): number {
  // Each byte that follows multiplies the first checksum by x to the eighth.
  let [shifted, factor] = [first | 0, 1 << 23];
  for (let left = secondLength; left > 0 && shifted !== 0; left = Math.floor(left / 2)) {
    if (left % 2) shifted = multiplied(factor, shifted);
    factor = multiplied(factor, factor);
  }
  return (shifted ^ second) >>> 0;
}

export async function runningCrc32(): Promise<RunningDigest<number>> {
  const { crc32 } = await loadDigests();
  let sum = 0;
  return { update: (bytes) => void (sum = joinCrc32(sum, crc32(bytes), bytes.length)), finish: () => sum };
}

export async function runningMd5(): Promise<RunningDigest<string>> {
  return running((await loadHashers())[1], (hex) => hex);
}
