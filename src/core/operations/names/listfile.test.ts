import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { openBytes, readNamed, testJob } from '../../../testing/archives';
import { buildMpq } from '../../containers/mpq/fixtures';
import { randomBytes } from '../../../testing/random';
import { MiB } from '../../base/bytes';
import { memorySource } from '../../base/source';
import { applyUserListfile, exportListfile, looksLikeListfile } from './listfile';

const NAMES = ['Units\\Hero One.mdx', 'war3map.j', "Sound\\it's, odd.wav"];
const open = (names, options = {}) =>
  openBytes(
    buildMpq({
      files: names.map((name) => ({ name, data: 'some text', encrypted: true })),
      listfile: false,
      ...options,
    }),
  );
const rawNames = (archive) => archive.entries.map((entry) => entry.rawName).sort();
const apply = (archive, list) =>
  applyUserListfile([archive], memorySource(Buffer.from(list)), testJob(), () => {});
const rows = (format, end = '\r\n') => NAMES.map(format).join(end);

describe.each(
  Object.entries({
    'CR LF': rows(String),
    LF: rows(String, '\n'),
    CR: rows(String, '\r'),
    semicolons: rows(String, ';'),
    'zero bytes': rows(String, '\0'),
    'blank lines': rows(String, '\n\n \n'),
    slashes: rows((name) => `./${name.replaceAll('\\', '/')}`),
    'surrounding spaces': rows((name) => ` \t${name}  `),
    quotes: rows((name) => `"${name}"`),
    'a UTF-8 mark': `\ufeff${rows(String)}`,
    'UTF-16': iconv.encode(rows(String), 'utf-16le', { addBOM: true }),
    'big-endian UTF-16': iconv.encode(rows(String), 'utf-16be', { addBOM: true }),
    'UTF-16 without a mark': iconv.encode(rows(String), 'utf-16le'),
    'id;path under a title': `id;path\n${rows((name, id) => `${id};${name}`)}`,
    'id,path': rows((name, id) => `${id},${name}`),
    'id path': rows((name, id) => `${id} ${name}`),
    'quoted columns': rows((name, id) => `"${id}","${name}",12`),
    tabs: rows((name) => `${name}\t12\tzlib`),
    JSON: JSON.stringify(NAMES, null, 2),
  }),
)('a list with %s', (_, list) => {
  it('names and unlocks every file', async () => {
    const archive = await open(NAMES);
    await apply(archive, list);
    expect(rawNames(archive)).toEqual(NAMES.toSorted());
    expect(Buffer.from(await readNamed(archive, NAMES[0])).toString()).toBe('some text');
  });

  it('is recognised', () => expect(looksLikeListfile(Buffer.from(list))).toBe(true));
});

it.each([
  ['nothing', ''],
  ['noise', randomBytes(4096)],
  ['an archive', buildMpq({ files: [{ name: 'a.txt', data: 'b.txt' }] })],
  ['prose', 'Thanks for playing.\nUnpack it and start the game.\nSee also readme.txt\n'],
  ['a script', 'function main takes nothing returns nothing\n  call Preload("a.mdx")\nendfunction\n'],
  ['settings', '[Hpal]\nArt=Icons\\a.blp\nModel=b.mdl\n'],
  ['a table', 'name\tlevel\nAxe\t1.5\n'],
])('does not take %s for a list', (_, bytes) => expect(looksLikeListfile(Buffer.from(bytes))).toBe(false));

it.each([
  ['模型\\英雄.mdx', 'utf-8', 'gbk'],
  ['模型\\英雄.mdx', 'gbk', 'utf-8'],
  ['模型\\許功蓋.mdx', 'utf-16', 'big5'],
  ['模型\\英雄.mdx', 'big5', 'gbk'],
  ['Герой.blp', 'windows-1251', 'utf-8'],
  ['소리.wav'.normalize('NFD'), 'utf-8', 'euc-kr'],
  ['voilà', 'utf-8', 'windows-1252'],
])('finds %s, saved as %s and hashed as %s', async (name, saved, hashed) => {
  const stored = iconv.encode(name.normalize(), hashed);
  const archive = await open([stored]);
  await apply(archive, iconv.encode(` ${name}\r\n`, saved));
  expect(rawNames(archive)).toEqual([stored.toString('latin1')]);
});

it('exports a list that reads back to the same bytes', async () => {
  const names = [...NAMES, 'a;b.txt', ' padded ', '英雄.mdx', iconv.encode('英雄.mdx', 'gbk')];
  const [listed, bare] = [await open(names, { listfile: true }), await open(names)];
  expect(await apply(bare, exportListfile(listed))).toEqual({ lines: names.length });
  expect(rawNames(bare)).toEqual(rawNames(listed).filter((name) => name !== '(listfile)'));
});

it('says which archive each name belongs to', async () => {
  const found = [];
  const archives = [await open(['a'], { listfile: true }), await open(['b']), await open(['a'])];
  await applyUserListfile(archives, memorySource(Buffer.from('a\nb')), testJob(), (...report) =>
    found.push(report),
  );
  expect(found).toEqual([
    [1, [{ rawName: 'b', source: 'userList' }]],
    [2, [{ rawName: 'a', source: 'userList' }]],
  ]);
});

it('reads a long list that is one line', async () => {
  const names = Array.from({ length: 60_000 }, (_, index) => `folder\\file${index}.txt`);
  const archive = await open(
    names.filter((_, index) => index % 7 === 0),
    { slotCount: 16384 },
  );
  await apply(archive, names.join(';'));
  expect(rawNames(archive)).not.toContain(undefined);
});

describe('150 MB of names', () => {
  const filler = Buffer.from(
    'World\\Expansion\\Doodads\\Generic\\NotInTheArchive\\number_0001.m2\r\n'.repeat(MiB / 16),
  );
  const planted = new Map(
    [0, 76 * MiB - 4, 149 * MiB].map((offset, index) => [offset, `\n${NAMES[index]}\n`]),
  );
  const list = {
    size: 150 * MiB,
    async read(offset, length) {
      expect(length).toBeLessThanOrEqual(4 * MiB);
      const bytes = Buffer.from(filler.subarray(0, Math.min(length, this.size - offset)));
      for (const [start, line] of planted) {
        const [at, skipped] = [Math.max(0, start - offset), Math.max(0, offset - start)];
        if (at < bytes.length) bytes.write(line.slice(skipped), at);
      }
      return bytes;
    },
  };

  it('stream through with progress', async () => {
    const [archive, reports] = [await open(NAMES), []];
    await applyUserListfile(
      [archive],
      list,
      { ...testJob(), report: (each) => reports.push(each) },
      () => {},
    );
    expect(rawNames(archive)).toEqual(NAMES.toSorted());
    expect(reports.length).toBeGreaterThan(2);
    expect(reports.at(-1)).toEqual({ done: list.size, total: list.size, unit: 'bytes' });
  });

  it('can be cancelled, keeping what was found', async () => {
    const [controller, found] = [new AbortController(), []];
    const job = { signal: controller.signal, report: () => setTimeout(() => controller.abort()) };
    const run = applyUserListfile([await open(NAMES)], list, job, (_, names) => found.push(...names));
    await expect(run).rejects.toMatchObject({ name: 'AbortError' });
    expect(found.map(({ rawName }) => rawName)).toEqual([NAMES[0]]);
  });
});
