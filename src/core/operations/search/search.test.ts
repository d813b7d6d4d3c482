import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { CHUNK_BYTES, memorySource } from '../../base/source';
import { needleFor } from './needles';
import { findNext, searchContents } from './tasks';

const job = { signal: new AbortController().signal };
const refOf = (bytes) => ({ kind: 'local', source: memorySource(new Uint8Array(bytes)) });

async function search(text, bytes, { as = 'text', codePage } = {}) {
  const input = { contents: [refOf(bytes)], codePages: [codePage], limits: { each: 3, all: 9 } };
  const [{ count, listed }] = await searchContents({ ...input, needle: await needleFor({ text, as }) }, job);
  return {
    count,
    offsets: listed.map(({ offset }) => offset),
    snippets: listed.map(({ snippet }) => snippet.join('|')),
  };
}

test('all matches are counted and some are listed, literally and in either case', async () => {
  expect(await search('a.b', Buffer.from('a.b A.B axb '.repeat(50)))).toMatchObject({
    count: 100,
    offsets: [0, 4, 12],
  });
  expect(await search('61', Buffer.from('aA'), { as: 'hex' })).toMatchObject({ count: 1 });
  expect(await search('', Buffer.from('a'))).toMatchObject({ count: 0 });
});

test.for([
  ['utf-8', 'éPÉE', 'une |Épée| brisée'],
  ['utf-16le', 'МЕЧ', 'Старый |меч| героя'],
  ['windows-1251', 'меч', 'Старый |МЕЧ| героя'],
  ['windows-1252', 'épée', 'une |ÉPÉE| brisée'],
  ['gbk', 'HP药水', '一瓶|hp药水|，很好喝'],
  ['big5', '寶劍', '一把|寶劍|很鋒利'],
  ['euc-kr', '마린', '강한 |마린| 키우기'],
])('%s: %s is found, and shown in that encoding', async ([encoding, text, line]) => {
  const bytes = iconv.encode(`first\r\n${line.replaceAll('|', '')}\r\nlast`, encoding);
  expect((await search(text, bytes)).snippets).toEqual([line]);
});

test.for(['', '1'])('ASCII is shown in the encoding around it, wherever the window starts', async (shift) => {
  const bytes = iconv.encode(`${'宝剑'.repeat(300)}${shift}HP药水`, 'gbk');
  expect((await search('hp', bytes, { codePage: 'gbk' })).snippets[0]).toMatch(/^剑?(宝剑)+1?\|HP\|药水$/);
});

test.for([0, 1, 2, 3])('a match %i bytes before the edge of a chunk is found once', async (before) => {
  const bytes = Buffer.alloc(CHUNK_BYTES + 9);
  bytes.write('abc', CHUNK_BYTES - before);
  expect((await search('abc', bytes)).offsets).toEqual([CHUNK_BYTES - before]);
});

test('the next match is found from an offset', async () => {
  const needle = await needleFor({ text: 'ab', as: 'text' });
  expect(await findNext({ content: refOf(Buffer.from('ab ab ab')), needle, from: 1 }, job)).toEqual({
    offset: 3,
    length: 2,
  });
});
