import { deflateRawSync, gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { u16, u32 } from '../../../testing/bytes';

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
/** A gzip stream ends with the CRC-32 and the length. */
const crc32Of = (data) => gzipSync(data, { level: 0 }).subarray(-8, -4);
const u64 = (value) => join(u32(value), u32(0));

/**
 * `files` has contents by path. `codePage` writes the names as Windows does, without the UTF-8 flag. `claims` has,
 * by path, what the headers should say in place of the truth: `flags`, `method`, `size` or `crc32`.
 */
export function buildZip(files, { codePage, stored = false, zip64 = false, claims = {} } = {}) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const data = Buffer.from(content);
    const [name, packed] = [iconv.encode(path, codePage ?? 'utf-8'), stored ? data : deflateRawSync(data)];
    const {
      flags = codePage ? 0 : 0x800,
      method = stored ? 0 : 8,
      size = data.length,
      crc32,
    } = claims[path] ?? {};
    const extra = zip64 ? join(u16(1), u16(16), u64(size), u64(packed.length)) : join();
    const fields = join(
      ...[zip64 ? 45 : 20, flags, method, 0x6000, 0x5021].map((value) => u16(value)),
      crc32 === undefined ? crc32Of(data) : u32(crc32),
      ...[packed.length, size].map((value) => u32(zip64 ? 0xffffffff : value)),
      u16(name.length),
      u16(extra.length),
    );
    directory.push(join('PK\x01\x02', u16(20), fields, Buffer.alloc(10), u32(offset), name, extra));
    bodies.push(join('PK\x03\x04', fields, name, extra, packed));
    offset += bodies.at(-1).length;
  }
  const [table, count] = [Buffer.concat(directory), u16(directory.length)];
  return join(
    Buffer.concat(bodies),
    table,
    'PK\x05\x06',
    u32(0),
    count,
    count,
    u32(table.length),
    u32(offset),
    u16(0),
  );
}
