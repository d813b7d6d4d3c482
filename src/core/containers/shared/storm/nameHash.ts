import type { RawName } from '../../../contracts/archive';
import { CRYPT_TABLE } from './cipher';

export const HashRow = { home: 0, a: 1, b: 2, key: 3 } as const;

/** Maps each byte of a name to the byte that is hashed. */
export type Folding = Uint8Array;

export const NO_FOLDING: Folding = Uint8Array.from({ length: 256 }, (_, byte) => byte);
/** StormLib hashes "/" as it stands, so some archives hold names that no game can ask for. */
export const CASE_FOLDING: Folding = NO_FOLDING.map((byte) => (byte >= 97 && byte <= 122 ? byte - 32 : byte));
export const GAME_FOLDING: Folding = CASE_FOLDING.map((byte) => (byte === 0x2f ? 0x5c : byte));

export function hashName(name: RawName, row: number, folding = GAME_FOLDING): number {
  let hash = 0x7fed7fed;
  let mix = 0xeeeeeeee | 0;
  for (let index = 0; index < name.length; index++) {
    const byte = folding[name.charCodeAt(index) & 255];
    hash = CRYPT_TABLE[(row << 8) + byte] ^ (hash + mix);
    mix = (byte + hash + mix + (mix << 5) + 3) | 0;
  }
  return hash >>> 0;
}

const pair = new Int32Array(2);

/** Both hashes that identify a name, in about the time of one. The result lasts until the next call. */
export function hashPair(name: RawName, folding: Folding): Int32Array {
  const table = CRYPT_TABLE;
  let a = 0x7fed7fed;
  let b = a;
  let mixA = 0xeeeeeeee | 0;
  let mixB = mixA;
  for (let index = 0; index < name.length; index++) {
    const byte = folding[name.charCodeAt(index) & 255];
    a = table[(HashRow.a << 8) + byte] ^ ((a + mixA) | 0);
    b = table[(HashRow.b << 8) + byte] ^ ((b + mixB) | 0);
    mixA = (((byte + 3 + a) | 0) + Math.imul(mixA, 33)) | 0;
    mixB = (((byte + 3 + b) | 0) + Math.imul(mixB, 33)) | 0;
  }
  pair[0] = a;
  pair[1] = b;
  return pair;
}

export const HASH_TABLE_KEY = hashName('(hash table)', HashRow.key);
export const BLOCK_TABLE_KEY = hashName('(block table)', HashRow.key);

/** The key before any adjustment. It splits by bytes, as the games do, even inside a two-byte character. */
export function baseKeyOf(name: RawName): number {
  return hashName(name.slice(Math.max(name.lastIndexOf('\\'), name.lastIndexOf('/')) + 1), HashRow.key);
}

export function adjustKey(baseKey: number, blockOffset: number, size: number): number {
  return ((baseKey + blockOffset) ^ size) >>> 0;
}
