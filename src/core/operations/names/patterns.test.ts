import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { buildMpq } from '../../containers/mpq/fixtures';
import { estimatePattern, tryPattern } from './patterns';
import { expandPattern } from './patternSyntax';

const open = (names, options = {}) =>
  openBytes(buildMpq({ files: names.map((name) => ({ name, data: 'x' })), listfile: false, ...options }));
const attempt = (archive, pattern) => tryPattern(archive, pattern, testJob(), () => {});

it.each([
  ['a{08-11}', 'a08 a09 a10 a11'],
  ['{9..11}', '9 10 11'],
  ['{X-Z}.{a, b}', 'X.a X.b Y.a Y.b Z.a Z.b'],
  ['a{,_{1-2}},b', 'a,b a_1,b a_2,b'],
])('expands %s', (pattern, names) => expect(expandPattern(pattern).join(' ')).toBe(names));

it.each([{}, { version: 4, tables: 'extended' }])(
  'finds a series, and reports only what is new: %j',
  async (options) => {
    const names = ['Pic00000.czip', 'Pic02048.czip', 'Pic39999.czip'];
    const archive = await open([...names, 'Pic40000.czip'], options);
    const pattern = 'Pic{00000-39999}.czip';
    expect(await estimatePattern(archive, pattern)).toEqual({
      candidates: 40_000,
      seconds: expect.any(Number),
    });
    expect(archive.entries.filter((entry) => entry.name)).toEqual([]);

    expect(await attempt(archive, names[0])).toEqual([names[0]]);
    const found = [];
    expect(await tryPattern(archive, pattern, testJob(), (batch) => found.push(...batch))).toEqual(names);
    expect(found).toEqual(names.slice(1).map((rawName) => ({ rawName, source: 'manual' })));
  },
);

it('fills in single characters', async () => {
  expect(await attempt(await open(['ui\\a_7z.blp']), '{art,ui}/a???.blp')).toEqual(['ui\\a_7z.blp']);
});

it.each(['Units/a.txt', ' "units\\A.TXT"\n', '“Units\\a.txt”', 'Units\\\\a.txt', '.\\Units\\a.txt'])(
  'answers whether %j is there',
  async (typed) => {
    expect(await attempt(await open(['Units\\a.txt']), typed)).toHaveLength(1);
    expect(await attempt(await open(['Units\\b.txt']), typed)).toEqual([]);
  },
);

it.each(['{odd}.txt', ' padded ', 'a,b}'])('takes the real name %j as it stands', async (name) => {
  expect(await attempt(await open([name]), name)).toEqual([name]);
});

it('tries each encoding, even where a second byte is a brace', async () => {
  const names = [iconv.encode('ボス1.mdx', 'shift_jis'), iconv.encode('ボス2.mdx', 'gbk'), 'ボス3.mdx'];
  expect(names[0]).toContain('{'.charCodeAt(0));
  expect(await attempt(await open(names), 'ボス{1-3}.mdx')).toHaveLength(3);
  expect((await estimatePattern(await open(names), 'ボス1.mdx')).candidates).toBe(1);
});

it.each([
  [' ', 'patternEmpty'],
  ['a{1-2', 'patternUnclosed'],
  ['a}', 'patternUnopened'],
  ['{1-z}', 'patternBadGroup'],
  ['{9-1}', 'patternBackwards'],
  ['*.blp', 'patternStar'],
  ['???????.blp', 'patternTooLarge'],
  ['{'.repeat(5000), 'patternTooLong'],
])('refuses a bad pattern (%#)', async (pattern, code) => {
  await expect(estimatePattern(await open(['a']), pattern)).rejects.toMatchObject({ problem: { code } });
});

it('can be cancelled from the event loop', async () => {
  const controller = new AbortController();
  const job = { signal: controller.signal, report: () => setTimeout(() => controller.abort()) };
  await expect(tryPattern(await open(['a']), '??????', job, () => {})).rejects.toMatchObject({
    name: 'AbortError',
  });
});
