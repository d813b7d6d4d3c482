// A zip made of an archive's own packed data, as four other programs read it.
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { sha256 } from '../../../testing/corpus';
import { lacksProgram, withTempFolder } from '../../../testing/environment';
import { hashesByName } from '../../../testing/inspect';
import { randomBytes, wordyBytes } from '../../../testing/random';
import { concatBytes, GiB, KiB, MiB } from '../../base/bytes';
import { implodeWith } from '../../codecs/pkware/fixtures';
import { buildIndexedGdf } from '../../containers/gdf-indexed/fixtures';
import { CODECS } from '../../containers/mpq/blocks.fixtures';
import { buildMpq, mapPrefix } from '../../containers/mpq/fixtures';
import { isSpecialName } from '../../containers/shared/naming';
import { ZipWriter } from '../../containers/zip/zipWriter';
import { itemsOf } from '../../contracts/item';
import { extractItems } from './extract';

/** It goes by the directory. */
const PYTHON = `
import hashlib, json, zipfile
def digest(file):
    sum = hashlib.sha256()
    while chunk := file.read(1 << 20): sum.update(chunk)
    return sum.hexdigest()
zip = zipfile.ZipFile("a.zip")
print(json.dumps([[each.filename, digest(zip.open(each)), each.compress_size] for each in zip.infolist()]))`;

/** It goes by the local headers, and insists that each stream ends where they say. */
const JAVA = `
import java.io.*; import java.security.*; import java.util.*; import java.util.zip.*;
class A { public static void main(String[] a) throws Exception {
  var zip = new ZipInputStream(new BufferedInputStream(new FileInputStream("a.zip")));
  for (ZipEntry entry; (entry = zip.getNextEntry()) != null;) {
    var sum = MessageDigest.getInstance("SHA-256");
    zip.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), sum));
    System.out.println(entry.getName() + "\\t" + HexFormat.of().formatHex(sum.digest()));
  }
} }`;

const itemsIn = async (bytes) => itemsOf(await openBytes(bytes)).filter(({ path }) => !isSpecialName(path));

/** Has all four check the zip of the items. Gives each entry's hash and its size in the zip. */
function zipped(items) {
  return withTempFolder(async (cwd) => {
    const file = openSync(join(cwd, 'a.zip'), 'w');
    const zip = new ZipWriter(async (bytes) => writeFileSync(file, bytes));
    const report = await extractItems(new Map(items.map((item) => [item, item.path])), zip, testJob());
    await zip.finish();
    closeSync(file);
    const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
    expect(run('unzip', '-tq', 'a.zip')).toContain('No errors detected');
    expect(run('7z', 't', 'a.zip')).not.toMatch(/warning|error/i);
    const entries = JSON.parse(run('python3', '-c', PYTHON));
    writeFileSync(join(cwd, 'A.java'), JAVA);
    expect(run('java', 'A.java')).toBe(entries.map(([path, hash]) => `${path}\t${hash}\n`).join(''));
    const [hashes, sizes] = [1, 2].map((at) =>
      Object.fromEntries(entries.map((each) => [each[0], each[at]])),
    );
    return { report, hashes, sizes };
  });
}

const text = wordyBytes(20_000);
const mixed = concatBytes([text, randomBytes(9000), new Uint8Array(9000), text.subarray(0, 77)]);
const large = concatBytes([mixed, new Uint8Array(17 * MiB), mixed]);
const zlibWith = (options) => ({ mask: 2, pack: (sector) => deflateSync(sector, options) });
const pkwareWith = (options) => ({ mask: 8, pack: (sector) => implodeWith(sector, options) });

describe.skipIf(['unzip', '7z', 'python3', 'javac'].some(lacksProgram))('others read the zip of', () => {
  test('an MPQ, which is about as small, whatever its sectors are', async () => {
    const packed = [
      { name: 'zlib', data: text, codec: 'zlib' },
      { name: 'encrypted', data: text, codec: 'zlib', adjustedKey: true, checksums: true },
      { name: 'mixed', data: mixed, codec: 'zlib', encrypted: true },
      { name: 'one unit', data: wordyBytes(900_000), codec: 'zlib', oneUnit: true },
      { name: 'many blocks', data: mixed, codec: zlibWith({ memLevel: 1 }), oneUnit: true },
      { name: 'fixed codes', data: text, codec: zlibWith({ strategy: constants.Z_FIXED }) },
      {
        name: 'padded',
        data: text,
        codec: { mask: 2, pack: (sector) => Buffer.concat([deflateSync(sector), Buffer.alloc(9, 7)]) },
      },
      { name: 'imploded', data: mixed, codec: 'implode', encrypted: true },
      { name: 'coded literals', data: mixed, codec: pkwareWith({ codedLiterals: true, windowBits: 6 }) },
      {
        name: 'one PKWARE unit',
        data: concatBytes([wordyBytes(400_000), mixed]),
        codec: 'pkware',
        oneUnit: true,
      },
      { name: 'large', data: large, codec: 'zlib', encrypted: true },
      { name: 'large unit', data: large, codec: 'zlib', oneUnit: true },
      // Between them, these end on every bit of a byte, and have every length of match.
      ...Array.from({ length: 540 }, (_, index) => ({
        name: `run ${index}`,
        data: concatBytes([
          text.subarray(0, index % 9),
          new Uint8Array(200),
          new Uint8Array(index).fill(200),
        ]),
        codec: index % 2 ? 'zlib' : 'pkware',
      })),
    ];
    const others = [
      { name: 'empty', codec: 'zlib' },
      { name: 'stored', data: text },
      { name: 'stored and encrypted', data: text, encrypted: true },
      { name: 'raw sectors', data: randomBytes(9000), codec: 'zlib' },
      { name: 'two codecs', data: mixed, codec: 'sparse+zlib' },
      { name: 'large and stored', data: large },
    ];
    const items = await itemsIn(buildMpq({ files: [...packed, ...others], attributes: true }));
    const { report, hashes, sizes } = await zipped(items);
    expect([report.failures, report.warnings]).toEqual([[], []]);
    expect(hashes).toEqual(hashesByName([...packed, ...others]));
    const grown = items.filter(({ path, entry }) => sizes[path] > entry.storedSize * 1.25 + 8);
    expect(grown.map(({ path }) => path)).toEqual(['two codecs']);
    expect(sizes['raw sectors']).toBe(9000);
  });

  test('a map with sectors that are empty, short or too long, and with damaged files', async () => {
    const odd = (name, codec, change) => ({
      name,
      data: text,
      codec,
      editSectors: (sectors) => (sectors[1] = change(text.subarray(4096, 8192), CODECS[codec])),
    });
    const repacked = (plain, { mask, pack }) => Buffer.concat([Buffer.of(mask), pack(plain)]);
    const short = (plain, codec) => repacked(plain.subarray(0, 1000), codec);
    const files = [
      odd('empty', 'zlib', () => Buffer.alloc(0)),
      odd('damaged', 'zlib', (plain, codec) => repacked(plain, codec).fill(7, 200, 300)),
      odd('short zlib', 'zlib', short),
      odd('short PKWARE', 'pkware', short),
      odd('long', 'pkware', (_, codec) => repacked(new Uint8Array(5000).fill(1), codec)),
    ];
    const { report, hashes } = await zipped(await itemsIn(buildMpq({ files, prefix: mapPrefix() })));
    const filled = (value, from) => sha256(new Uint8Array(text).fill(value, from, 8192));
    expect(hashes).toEqual({
      empty: filled(0, 4096),
      'short zlib': filled(0, 5096),
      'short PKWARE': filled(0, 5096),
      long: filled(1, 4096),
    });
    expect([report.failures.map(({ path }) => path), report.warnings.length]).toEqual([['damaged'], 3]);
  });

  test('a GDF, which keeps its streams', async () => {
    const streams = ['zlib', 'gzip', 'deflate'].flatMap((stream) => [
      { name: stream, data: mixed, stream },
      { name: `large ${stream}`, data: large, stream },
    ]);
    // The flag for a file name, and the name.
    const named = Buffer.concat([
      gzipSync(text).subarray(0, 10).fill(8, 3, 4),
      Buffer.from('a\0'),
      gzipSync(text).subarray(10),
    ]);
    const files = [
      ...streams,
      { name: 'stored', data: text },
      { name: 'named gzip', data: text, stream: 'gzip', editStored: () => named },
    ];
    const { hashes, sizes } = await zipped(await itemsIn(buildIndexedGdf({ files })));
    expect(hashes).toEqual(hashesByName(files));
    for (const { name } of streams) expect(sizes[name]).toBeLessThan(60 * KiB);
  });

  // The second passes 4 GiB only with its blocks' headers.
  test.runIf(process.env.RELIQUARY_LONG).for([4 * GiB + 5, 4 * GiB - 9])(
    'a file of %i bytes, and of those behind it',
    { timeout: 1_800_000 },
    async (size) => {
      const files = [text, large].map((data, index) => ({ name: `file ${index}`, data, codec: 'zlib' }));
      const items = await itemsIn(buildMpq({ files }));
      const zeros = new Uint8Array(4 * MiB);
      const source = { size, read: async (_, length) => zeros.subarray(0, length) };
      const huge = { ...items[0], path: 'huge', size, entry: undefined, content: { kind: 'local', source } };
      const { hashes, sizes } = await zipped([huge, ...items]);
      expect(Object.keys(hashes)[0]).toBe('huge');
      expect(sizes.huge).toBeGreaterThan(4 * GiB);
      expect(hashes).toMatchObject(hashesByName(files));
    },
  );
});
