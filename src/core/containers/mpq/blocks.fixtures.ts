import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { bytesOf, encrypted, mpqHash, words } from '../shared/storm/fixtures';
import { implodeWith } from '../../codecs/pkware/fixtures';

export const md5 = (bytes) => createHash('md5').update(bytes).digest();

function sparsePacked(bytes) {
  const packed = [...words(bytes.length).reverse()];
  const zerosAt = (at) => at + 3 <= bytes.length && !(bytes[at] | bytes[at + 1] | bytes[at + 2]);
  for (let at = 0, end = 0; at < bytes.length; at = end) {
    if (zerosAt(at)) {
      while (end < at + 130 && bytes[end] === 0) end++;
      packed.push(end - at - 3);
    } else {
      while (end < Math.min(at + 128, bytes.length) && !zerosAt(end)) end++;
      packed.push(0x80 | (end - at - 1), ...bytes.subarray(at, end));
    }
  }
  return Buffer.from(packed);
}

const pkware = (bytes) => implodeWith(bytes, { codedLiterals: false, windowBits: 4 });
const lzma = (input) =>
  Buffer.concat([Buffer.of(0), execFileSync('xz', ['--format=lzma', '--lzma1=dict=64KiB'], { input })]);

/** Without a mask, the block is flagged as imploded. The last two run `xz` and `bzip2` for each sector. */
export const CODECS = {
  implode: { pack: pkware },
  pkware: { mask: 0x08, pack: pkware },
  zlib: { mask: 0x02, pack: (bytes) => deflateSync(bytes) },
  sparse: { mask: 0x20, pack: sparsePacked },
  'sparse+zlib': { mask: 0x22, pack: (bytes) => deflateSync(sparsePacked(bytes)) },
  lzma: { mask: 0x12, pack: lzma },
  bzip2: { mask: 0x10, pack: (input) => execFileSync('bzip2', { input }) },
};

/** A sector that would not get shorter stays raw. */
export function packedSector(plain, codec, index = 0) {
  if (!codec) return plain;
  const mask = codec.mask === undefined ? [] : [codec.mask];
  const packed = Buffer.concat([Buffer.from(mask), codec.pack(plain, index)]);
  return packed.length < plain.length ? packed : plain;
}

function checksumOf(bytes) {
  let [low, high] = [0, 0];
  for (const byte of bytes) high = (high + (low = (low + byte) % 65521)) % 65521;
  return high * 65536 + low;
}

function flagsOf(file, codec) {
  const bits = [
    codec && (codec.mask === undefined ? 0x100 : 0x200),
    (file.encrypted || file.adjustedKey) && 0x10000,
    file.adjustedKey && 0x20000,
    file.patchedSize !== undefined && 0x100000,
    file.oneUnit && 0x1000000,
    file.deletion && 0x2000000,
    file.checksums && 0x4000000,
    file.flags,
  ];
  return bits.reduce((flags, bit) => (flags | (bit || 0)) >>> 0, 0x80000000);
}

function checksumSector(sectors, kind) {
  if (kind === 'empty') return Buffer.alloc(0);
  return packedSector(Buffer.concat(sectors.map((sector) => words(checksumOf(sector)))), CODECS.zlib);
}

/** One file of `buildMpq` as its block record and its stored bytes. */
export function blockOf(file, offset, sectorSize) {
  const data = bytesOf(file.data);
  const codec = typeof file.codec === 'string' ? CODECS[file.codec] : file.codec;
  const size = file.patchedSize ?? data.length;
  const name = bytesOf(file.name);
  let key = mpqHash(name.subarray(Math.max(name.lastIndexOf('\\'), name.lastIndexOf('/')) + 1), 3);
  if (file.adjustedKey) key = (key + offset) ^ size;
  const lock = (bytes, step) => (file.encrypted || file.adjustedKey ? encrypted(bytes, key + step) : bytes);

  const unit = file.oneUnit ? data.length : sectorSize;
  const sectors = [];
  for (let at = 0; at < data.length; at += unit)
    sectors.push(packedSector(data.subarray(at, at + unit), codec, sectors.length));
  const tail = file.checksums ? [checksumSector(sectors, file.checksums)] : [];
  file.editSectors?.(sectors);

  let parts = sectors.map(lock);
  if (codec && !file.oneUnit && data.length > 0) {
    const gap = Buffer.alloc(file.tableGap ?? 0);
    const offsets = [(sectors.length + tail.length + 1) * 4 + gap.length];
    for (const part of [...sectors, ...tail]) offsets.push(offsets.at(-1) + part.length);
    file.editOffsets?.(offsets);
    parts = [lock(Buffer.concat(offsets.map((value) => words(value))), -1), gap, ...parts, ...tail];
  }
  if (file.patchedSize !== undefined) parts.unshift(words(28, 0x80000000, data.length), md5(data));
  const stored = Buffer.concat(parts);
  return { offset, storedSize: stored.length, size, flags: flagsOf(file, codec), stored };
}
