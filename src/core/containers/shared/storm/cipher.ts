function buildTable(): Int32Array {
  const table = new Int32Array(5 * 256);
  let state = 0x100001;
  const nextHalf = (): number => (state = (state * 125 + 3) % 0x2aaaab) & 0xffff;
  for (let column = 0; column < 256; column++) {
    for (let row = 0; row < 5; row++) table[row * 256 + column] = (nextHalf() << 16) | nextHalf();
  }
  return table;
}

/** Five rows of 256 words: four for name hashes and one for the cipher. */
export const CRYPT_TABLE = buildTable();
const CIPHER_ROW = 4 * 256;
const SEED = 0xeeeeeeee | 0;

function runCipher(bytes: Uint8Array, startKey: number, encrypting: boolean): Uint8Array<ArrayBuffer> {
  const copy = new Uint8Array(bytes);
  const words = new Int32Array(copy.buffer, 0, copy.length >>> 2);
  let key = startKey | 0;
  let mix = SEED;
  for (let index = 0; index < words.length; index++) {
    mix = (mix + CRYPT_TABLE[CIPHER_ROW + (key & 255)]) | 0;
    const before = words[index];
    const after = before ^ (key + mix);
    words[index] = after;
    mix = ((encrypting ? before : after) + mix + (mix << 5) + 3) | 0;
    key = ((~key << 21) + 0x11111111) | (key >>> 11);
  }
  return copy;
}

/** Returns a word-aligned copy. Up to three bytes at the end stay plain. */
export function encrypt(bytes: Uint8Array, key: number): Uint8Array<ArrayBuffer> {
  return runCipher(bytes, key, true);
}

export function decrypt(bytes: Uint8Array, key: number): Uint8Array<ArrayBuffer> {
  return runCipher(bytes, key, false);
}

/** Every key under which the first word `stored` decrypts to `plain`: one on average. */
export function keysForFirstWord(stored: number, plain: number): number[] {
  const keys: number[] = [];
  for (let lowByte = 0; lowByte < 256; lowByte++) {
    const key = ((stored ^ plain) - SEED - CRYPT_TABLE[CIPHER_ROW + lowByte]) >>> 0;
    if ((key & 255) === lowByte) keys.push(key);
  }
  return keys;
}
