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

export async function runningCrc32(): Promise<RunningDigest<number>> {
  return running((await loadHashers())[0], (hex) => parseInt(hex, 16));
}

export async function runningMd5(): Promise<RunningDigest<string>> {
  return running((await loadHashers())[1], (hex) => hex);
}
