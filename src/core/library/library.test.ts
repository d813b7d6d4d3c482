import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { assetFixture, openSample } from '../../testing/files';
import { buildMpq } from '../containers/mpq/fixtures';
import { colorOf, PALETTE } from '../filetypes/shared/sprites/fixtures';
import { createArchive, formats, listArchives, openArchive } from '..';
import { buildZip } from '../containers/zip/fixtures';

const text = (bytes) => new TextDecoder().decode(bytes);
const paths = ({ entries }) => entries.map(({ path }) => path).filter((path) => path[0] !== '(');

test.each(formats)('a new %s archive keeps what is written, in the order of the calls', async (format) => {
  const archive = await createArchive(format);
  const bytes = Uint8Array.of(97);
  const calls = [
    archive.write('a.txt', bytes),
    archive.write('b.txt', 'b'),
    archive.rename('A.TXT', 'in\\c.txt'),
    archive.delete('b.txt'),
  ];
  bytes[0] = 0;
  const reopened = await openArchive(await archive.save());
  await Promise.all(calls);
  expect(paths(reopened)).toEqual(['in/c.txt']);
  expect(text(await reopened.read('in/c.txt'))).toBe('a');
  expect(await reopened.verify()).toMatchObject({ sound: true, damage: [] });
  expect((await reopened.info()).contents.text).toBe(1);
});

describe('an opened archive', () => {
  const open = () =>
    openArchive(
      buildMpq({
        files: [
          { name: 'a.txt', data: 'a' },
          { name: 'b.txt', data: 'b' },
          { name: 'zq\\x7.q', data: 'hidden', encrypted: true, listed: false },
        ],
      }),
      { findNames: false },
    );

  test('reads a file that it does not list', async () => {
    expect(text(await (await open()).read('zq/x7.q', { offset: 1, length: 3 }))).toBe('idd');
  });

  test('lists a nameless file that was written by its name', async () => {
    const archive = await open();
    await archive.write('zq/x7.q', 'new');
    const reopened = await openArchive(await archive.save(), { findNames: false });
    expect(paths(reopened).sort()).toEqual(['a.txt', 'b.txt', 'zq/x7.q']);
  });

  test('takes imported bytes at once', async () => {
    const [archive, bytes] = [await open(), Uint8Array.of(99)];
    const imported = archive.importFiles([['c.txt', bytes]]);
    bytes[0] = 0;
    await imported;
    expect(text(await archive.read('c.txt'))).toBe('c');
  });

  test('can be used while it is extracted, which gives the files as they were', async () => {
    const [archive, given] = [await open(), {}];
    await archive.extract(async (path, bytes) => {
      given[path] = text(bytes);
      for (const each of ['a.txt', 'b.txt']) await archive.write(each, `${text(await archive.read(each))}!`);
    });
    expect(given).toMatchObject({ 'a.txt': 'a', 'b.txt': 'b' });
    expect(text(await archive.read('a.txt'))).toBe(`a${'!'.repeat(Object.keys(given).length)}`);
  });

  test.each([
    [(archive) => archive.read('c.txt'), 'no file at c.txt'],
    [(archive) => archive.delete('c.txt'), 'no file at c.txt'],
    [(archive) => archive.rename('a.txt', 'b.txt'), 'already is a file at b.txt'],
    [(archive) => archive.write('(listfile)', ''), 'own record'],
    [(archive) => archive.saveTo('out.mpq'), 'only in Node'],
    [(archive) => archive.write('c.txt', Promise.resolve('c')), 'but is Promise'],
    [(archive) => archive.write('c.txt'), 'but is Undefined'],
    [(archive) => archive.write('', 'c'), 'does not end in a file’s name'],
    [(archive) => archive.rename('a.txt', 7), 'newPath must be string'],
    [(archive) => archive.importFiles(7, { deleteMissing: true }), 'files must be Iterable'],
    [(archive) => archive.importFiles({ 'a.txt': 'x' }, { deleteMissing: true }), 'but is Object'],
    [(archive) => archive.importFiles((async function* () {})()), 'but is AsyncGenerator'],
    [(archive) => archive.importFiles(['a.txt']), 'must be [path, content]'],
    [
      (archive) =>
        archive.importFiles([
          ['a.txt', 'x'],
          ['c.txt', 7],
        ]),
      'c.txt must be Uint8Array',
    ],
    [(archive) => archive.importFiles([], { deleteMissing: 'false' }), 'deleteMissing must be boolean'],
    [(archive) => archive.read('a.txt', { offset: 0.5 }), 'whole bytes'],
    [(archive) => archive.extract('folder'), 'write must be function'],
    [(archive) => archive.applyStrings(undefined), 'csv must be'],
    [(archive) => archive.save('out.mpq'), 'options must be object'],
  ])('refuses call %# and stays as it was', async (call, cause) => {
    const archive = await open();
    await expect(call(archive)).rejects.toThrow(cause);
    expect(archive.entries.filter(({ change }) => change)).toEqual([]);
  });
});

test('a sprite is drawn and repainted with the palette that is given', async () => {
  const bytes = buildMpq({ files: [{ name: 'a.dc6', data: assetFixture('two.dc6') }] });
  const archive = await openArchive(bytes, { palette: { name: 'mine.pal', content: PALETTE } });
  const frame = { direction: 0, index: 1 };
  expect([...decode(await archive.readPng('a.dc6', { frame })).data]).toEqual([...colorOf(9), 255]);
  const data = Uint8Array.from([...colorOf(77), 255]);
  expect(await archive.writePicture('a.dc6', encode({ width: 1, height: 1, data }), { frame })).toEqual([]);
  const inGrey = await (await openArchive(await archive.save())).readPng('a.dc6', { frame });
  expect([...decode(inGrey).data]).toEqual([77, 77, 77, 255]);
  await expect(archive.read('mine.pal')).rejects.toThrow('mine.pal');
});

test('files whose records were cut off stay unreadable in a saved archive', async () => {
  const files = ['a', 'b', 'c'].map((name) => ({ name, data: name }));
  const archive = await openArchive(buildMpq({ files, listfile: false }).slice(0, -16));
  await archive.write('new', 'new');
  const reopened = await openArchive(await archive.save());
  expect([text(await reopened.read('a')), text(await reopened.read('new'))]).toEqual(['a', 'new']);
  await expect(reopened.read('c')).rejects.toThrow('c: ');
  expect((await reopened.verify()).sound).toBe(false);
});

describe('a small file that would swell is refused', () => {
  const holding = (name, data) => openArchive(buildMpq({ files: [{ name, data }] }));
  const pngOf = (width, height) =>
    encode({ width, height, data: new Uint8Array(width * height), channels: 1 });

  test('a huge picture for a sprite’s frame', async () => {
    const archive = await holding('a.dc6', assetFixture('two.dc6'));
    const frame = { direction: 0, index: 0 };
    await expect(archive.writePicture('a.dc6', pngOf(2049, 2048), { frame })).rejects.toThrow(
      '4,194,304 pixels',
    );
  });

  test('a frame that claims rows which it lacks', async () => {
    const sprite = Buffer.from(assetFixture('two.dc6'));
    sprite.writeUInt32LE(8192, sprite.readUInt32LE(24) + 8);
    await expect((await holding('a.dc6', sprite)).readPng('a.dc6')).rejects.toThrow('damaged');
  });

  test('a table whose rows all share one long text', async () => {
    const table = Buffer.alloc(40_000, 'a').fill(Uint8Array.of(0xd2, 0x07), 0, 2002);
    table.writeUInt16LE(1000);
    const file = await openSample(new Uint8Array(table), 'a.tbl', { type: 'tbl' });
    await expect(file.decode('table')).rejects.toThrow('characters in all');
  });
});

test('an archive is opened out of a zip, by its path where there are several', async () => {
  const mapOf = (data) => buildMpq({ files: [{ name: 'a.txt', data }] });
  const textOf = async (archive) => Buffer.from(await archive.read('a.txt')).toString();
  expect(await textOf(await openArchive(buildZip({ 'a.w3x': mapOf('alone'), 'readme.txt': '' })))).toBe(
    'alone',
  );
  const zip = buildZip(
    { 'Maps/a.w3x': mapOf('a'), 'b.w3x': mapOf('b') },
    { claims: { 'b.w3x': { flags: 1 } } },
  );
  expect(await listArchives(zip)).toEqual(['Maps/a.w3x', 'b.w3x']);
  expect(await textOf(await openArchive(zip, { member: 'maps\\A.w3x' }))).toBe('a');
  await expect(openArchive(zip)).rejects.toThrow('member: Maps/a.w3x, b.w3x');
  await expect(openArchive(zip, { member: 'b.w3x' })).rejects.toThrow('password');
  await expect(openArchive(zip, { member: 'c.w3x' })).rejects.toThrow('no MPQ or GDF archive');
});

describe('mods', () => {
  const packed = (cost) =>
    buildMpq({ files: [{ name: 'pets.tsv', data: `name\tcost\r\ncat\t${cost}\r\n` }] });
  const modOf = async (cost) => (await openArchive(packed(cost))).saveMod({ base: packed(1) });

  test('are made from two archives or from changes, and applied from bytes', async () => {
    const changed = await openArchive(packed(1));
    await changed.write('new.bin', 'new');
    const archive = await openArchive(packed(1));
    const mods = [await modOf(2), new Uint8Array(await (await changed.saveMod()).arrayBuffer())];
    expect(await archive.applyMods(mods)).toMatchObject({ changed: 2, conflicts: [] });
    expect([text(await archive.read('pets.tsv')), text(await archive.read('new.bin'))]).toEqual([
      'name\tcost\r\ncat\t2\r\n',
      'new',
    ]);
  });

  test('reject with their conflicts, unless a side is preferred', async () => {
    const [archive, mods] = [await openArchive(packed(1)), [await modOf(2), await modOf(3)]];
    const conflicts = [
      {
        mod: 'mod 2',
        path: 'pets.tsv',
        row: 'cat',
        cells: [{ column: 'cost', was: '1', first: '2', last: '3' }],
      },
    ];
    await expect(archive.applyMods(mods)).rejects.toMatchObject({ conflicts });
    expect(archive.entries.filter(({ change }) => change)).toEqual([]);
    await expect(archive.applyMods(mods, { prefer: 'mine' })).rejects.toThrow('prefer');
    await expect(archive.saveMod()).rejects.toThrow('no differences');
    expect(await archive.applyMods(mods, { prefer: 'last' })).toMatchObject({ conflicts });
    expect(text(await archive.read('pets.tsv'))).toContain('cat\t3');
  });
});
