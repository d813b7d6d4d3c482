import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, crc32, deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { sha256 } from '../../../testing/corpus';
import { lacksProgram, withTempFolder } from '../../../testing/environment';
import { problemOf } from '../../../testing/inspect';
import { randomBytes, wordyBytes } from '../../../testing/random';
import { GiB } from '../../base/bytes';
import { CHUNK_BYTES } from '../../base/source';
import { ZipWriter } from './zipWriter';

const small = wordyBytes(100);

const add = (zip, path, bytes = small, modified = undefined) =>
  zip.add({ path, size: bytes.length, modified }, bytes);

const pieceOf = (plain, isLast) => ({
  bytes: deflateRawSync(plain, { finishFlush: isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH }),
  plainLength: plain.length,
  crc32: crc32(plain),
});

async function addBreaking(zip, names) {
  async function* breaking() {
    yield pieceOf(randomBytes(CHUNK_BYTES + 9));
    throw new Error('broke off');
  }
  for (const path of names) {
    if (path !== 'broken') await add(zip, path);
    else
      await expect(zip.addStream({ path, size: 9 * CHUNK_BYTES }, breaking())).rejects.toThrow('broke off');
  }
}

/** Writes a zip, has both tools test it, and hands on a way to run more there. */
function withZip(fill, check, { passes7z = true } = {}) {
  return withTempFolder(async (cwd) => {
    const file = openSync(join(cwd, 'a.zip'), 'w');
    const zip = new ZipWriter(async (bytes) => writeFileSync(file, bytes));
    await fill(zip);
    await zip.finish();
    closeSync(file);
    const env = { ...process.env, LC_ALL: 'C.UTF-8', TZ: 'Asia/Tokyo' };
    const run = (program, ...args) =>
      execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: GiB });
    expect(run('unzip', '-tq', 'a.zip')).toContain('No errors detected');
    if (passes7z) expect(run('7z', 't', 'a.zip')).not.toMatch(/warning|error/i);
    check(run, cwd);
  });
}

describe.skipIf(lacksProgram('unzip') || lacksProgram('7z'))('unzip and 7z accept', () => {
  test('UTF-8 names, empty files, times, and files of several chunks', () => {
    const large = randomBytes(CHUNK_BYTES + 1000);
    const modified = Date.UTC(2003, 6, 1, 12, 30, 15);
    return withZip(
      async (zip) => {
        await add(zip, '地图/é.txt', small, modified);
        await add(zip, 'empty', new Uint8Array(), -1e13);
        await add(zip, 'large', large, 1e15);
        await zip.addStream({ path: 'streamed', size: large.length }, [
          pieceOf(large.subarray(0, 5)),
          pieceOf(large.subarray(5), true),
        ]);
      },
      (run, cwd) => {
        run('unzip', '-q', 'a.zip', '-d', 'unzip');
        run('7z', 'x', '-o7z', 'a.zip');
        for (const tool of ['unzip', '7z']) {
          const hashes = ['地图/é.txt', 'empty', 'large', 'streamed'].map((path) =>
            sha256(readFileSync(join(cwd, tool, path))),
          );
          expect(hashes).toEqual([small, '', large, large].map(sha256));
          expect(statSync(join(cwd, tool, '地图/é.txt')).mtimeMs).toBe(modified);
        }
      },
    );
  });

  test.for([65_535, 66_000])('%i entries', (count) =>
    withZip(
      async (zip) => {
        for (let index = 0; index < count; index++) await add(zip, `f${index}`, small.subarray(0, 3));
      },
      (run) => expect(run('unzip', '-Z1', 'a.zip').trim().split('\n')).toHaveLength(count),
    ),
  );

  test.for([[['a', 'broken', 'b']], [['a', 'broken']]])('%j, and leave out the broken one', ([names]) =>
    withZip(
      (zip) => addBreaking(zip, names),
      (run, cwd) => {
        run('unzip', '-q', 'a.zip', '-d', 'unzip');
        run('7z', 'x', '-o7z', 'a.zip');
        for (const tool of ['unzip', '7z'])
          expect(readdirSync(join(cwd, tool)).sort()).toEqual(names.filter((name) => name !== 'broken'));
      },
    ),
  );

  // 7z walks the local headers when the first one is not in the directory.
  test('the files behind a broken first one, which 7z reports as damaged', () =>
    withZip(
      (zip) => addBreaking(zip, ['broken', 'b']),
      (run, cwd) => {
        expect(run('unzip', '-Z1', 'a.zip')).toBe('b\n');
        expect(() => run('7z', 'x', 'a.zip')).toThrow('CRC Failed : broken');
        expect(sha256(readFileSync(join(cwd, 'b')))).toBe(sha256(small));
      },
      { passes7z: false },
    ));
});

test('a stream of another size than announced is refused', async () => {
  const added = new ZipWriter(async () => {}).addStream({ path: 'a', size: 7 }, [
    pieceOf(Buffer.alloc(5), true),
  ]);
  expect(await problemOf(added)).toEqual({ code: 'streamSizeMismatch', values: { found: 5, expected: 7 } });
});
