import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { problemOf } from '../../testing/inspect';
import { wordyBytes } from '../../testing/random';
import { inflateSource } from './inflateSource';
import { memorySource } from './source';

const text = wordyBytes(5000);
const packed = deflateSync(text);

test('reads that are under way at once, in any order, each get their range', async () => {
  const source = inflateSource(memorySource(packed), 'zlib', text.length);
  const offsets = [4990, 0, 2000, 2010, 6000];
  const ranges = await Promise.all(offsets.map((offset) => source.read(offset, 20)));
  expect(ranges).toEqual(offsets.map((offset) => text.subarray(offset, offset + 20)));
});

test.for([
  ['is cut', packed.subarray(0, -30), 5000, 'badStream'],
  ['has a wrong checksum', Buffer.from(packed).fill(0, packed.length - 4), 5000, 'badStream'],
  ['is shorter than recorded', packed, 5001, 'streamSizeMismatch'],
  ['is longer than recorded', packed, 4999, 'streamSizeMismatch'],
])('a stream that %s is refused', async ([, bytes, size, code]) => {
  expect((await problemOf(inflateSource(memorySource(bytes), 'zlib', size).read(0, size))).code).toBe(code);
});
