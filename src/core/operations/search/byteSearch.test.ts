import { expect, test } from 'vitest';
import { fromByteString } from '../../base/bytes';
import { findMatches } from './byteSearch';
import { CHUNK_BYTES, memorySource } from '../../base/source';

async function offsetsOf(bytes, forms, { ignoreCase = false, from = 0, limit = 9 } = {}) {
  const needle = { forms: forms.map(fromByteString), ignoreCase };
  const matches = await findMatches(memorySource(bytes), needle, from, limit, new AbortController().signal);
  return matches.map(({ offset }) => offset);
}

const text = fromByteString('a.b A.B axb \xe9 \xc9');

test('any form matches, literally, and only ASCII letters fold', async () => {
  expect(await offsetsOf(text, ['a.b'])).toEqual([0]);
  expect(await offsetsOf(text, ['a.b', '\xe9'], { ignoreCase: true })).toEqual([0, 4, 12]);
  expect(await offsetsOf(text, [' '], { from: 4, limit: 2 })).toEqual([7, 11]);
});

test('an empty form matches nothing', async () => {
  expect(await offsetsOf(text, [])).toEqual([]);
  expect(await offsetsOf(text, ['', 'x'])).toEqual([9]);
});

test.for([0, 1, 2, 3])('a match %i bytes before the edge of a chunk is found once', async (before) => {
  const bytes = new Uint8Array(CHUNK_BYTES + 9);
  bytes.set(fromByteString('abc'), CHUNK_BYTES - before);
  expect(await offsetsOf(bytes, ['abc', 'a longer form'])).toEqual([CHUNK_BYTES - before]);
});
