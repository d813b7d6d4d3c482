/** MPQ's hashes and cipher a second time, so that a fixture cannot share a fault with the product. */

let state = 0x100001;
const nextHalf = () => (state = (state * 125 + 3) % 0x2aaaab) % 65536;
const TABLE = new Uint32Array(1280);
for (let index = 0; index < 1280; index++)
  TABLE[(index % 5) * 256 + Math.floor(index / 5)] = nextHalf() * 65536 + nextHalf();

/** Text becomes UTF-8; bytes stay as they are. */
export const bytesOf = (value) => Buffer.from(value ?? '');

export function words(...values) {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, index) => bytes.writeUInt32LE(value >>> 0, index * 4));
  return bytes;
}

/** Hashes the bytes unchanged. */
export function plainHash(bytes, row) {
  let [a, b] = [0x7fed7fed, 0xeeeeeeee];
  for (const byte of bytes) {
    a = (TABLE[row * 256 + byte] ^ (a + b)) >>> 0;
    b = (byte + a + 33 * b + 3) >>> 0;
  }
  return a;
}

const upperCased = (name) =>
  bytesOf(name).map((byte) => (byte === 47 ? 92 : byte >= 97 && byte <= 122 ? byte - 32 : byte));

export const mpqHash = (name, row) => plainHash(upperCased(name), row);

export function encrypted(plain, startKey) {
  const bytes = Buffer.from(plain);
  let [key, b] = [startKey >>> 0, 0xeeeeeeee];
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const word = bytes.readUInt32LE(at);
    b = (b + TABLE[1024 + (key & 255)]) >>> 0;
    bytes.writeInt32LE(word ^ (key + b), at);
    b = (word + 33 * b + 3) >>> 0;
    key = (((~key << 21) + 0x11111111) | (key >>> 11)) >>> 0;
  }
  return bytes;
}

/** Jenkins's hashlittle2 with the seeds of HET tables, before it is cut to a table's width. */
export function hetHash(name) {
  const lower = upperCased(name).map((byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte));
  const padded = Buffer.concat([lower, Buffer.alloc(12)]);
  const rotated = (word, bits) => (word << bits) | (word >>> (32 - bits));
  let a = 0xdeadbeef + lower.length + 2;
  let [b, c] = [a, a + 1];
  for (let at = 0; ; at += 12) {
    [a, b, c] = [a, b, c].map((word, index) => (word + padded.readUInt32LE(at + index * 4)) | 0);
    if (at + 12 >= lower.length) break;
    for (const bits of [4, 6, 8, 16, 19, 4]) [a, b, c] = [b, (c + b) | 0, (a - c) ^ rotated(c, bits)];
  }
  for (const bits of [14, 11, 25, 16, 4, 14, 24]) [a, b, c] = [b, ((c ^ b) - rotated(b, bits)) | 0, a];
  return (BigInt(a >>> 0) << 32n) | BigInt(b >>> 0);
}
