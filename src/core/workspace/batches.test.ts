import { expect, test } from 'vitest';
import { refOf } from '../../testing/archives';
import { buildMpq } from '../containers/mpq/fixtures';
import { buildZip } from '../containers/zip/fixtures';
import { driverOf, filesOf, openInWorkspace } from './fixtures';

const mpqOf = (texts, more = []) =>
  buildMpq({ files: [...Object.entries(texts).map(([name, data]) => ({ name, data })), ...more] });
const fileOf = (content) => refOf(typeof content === 'string' ? new TextEncoder().encode(content) : content);

async function openAll(archives) {
  const [[name, texts], ...others] = archives;
  const first = await openInWorkspace(mpqOf(texts), { name });
  const ids = [first.opened.id];
  for (const [name, texts] of others)
    ids.push(await first.call('open', { id: undefined, name, ref: refOf(mpqOf(texts)) }));
  return ids.map((id) => driverOf(first.workspace, id));
}

async function compared(driver, against) {
  const input = { ids: [driver.opened.id], against: { name: 'x', ...against } };
  const [{ equal, mismatches }] = (await driver.call('verifyAgainst', input)).agreements;
  return [equal, ...mismatches.map(({ kind, path }) => `${kind} ${path}`)];
}

const ODD = [
  { name: '=a.txt', data: 'neutral' },
  { name: '=a.txt', data: 'German', locale: 0x407 },
  { name: 'con\\what?.txt', data: 'reserved' },
  { name: 'gone', deletion: true },
];

test.each(['en', 'zh-Hans', 'zh-Hant'])('a manifest in %s reads back', async (language) => {
  const driver = await openInWorkspace(mpqOf({ '地图.txt': 'map' }, ODD));
  const csv = await (await driver.call('manifest', { ids: [driver.opened.id], language })).text();
  expect(csv.startsWith('path')).toBe(language === 'en');
  expect(await compared(driver, { file: fileOf(csv) })).toEqual([4]);
  expect(
    await compared(driver, { file: fileOf(`Title\n${csv.replaceAll(',', ';').replaceAll('0x', '')}`) }),
  ).toEqual([4]);
});

test('an extraction is compared as a folder, a zip or a wrapped zip, and each difference is named', async () => {
  const driver = await openInWorkspace(mpqOf({ 'b.txt': 'b', 'c.txt': 'c', 'd.txt': 'd' }, ODD));
  const files = await driver.extract();
  expect(await compared(driver, { files: filesOf(files) })).toEqual([6]);
  delete files['d.txt'];
  Object.assign(files, { 'b.txt': 'B', 'c.txt': 'cc', 'e.txt': 'e', 'Thumbs.db': '', '(listfile)': '' });
  const found = [3, 'content b.txt', 'size c.txt', 'onlyInArchive d.txt', 'notInArchive e.txt'];
  const wrapped = Object.fromEntries(Object.entries(files).map(([path, data]) => [`copy/${path}`, data]));
  expect(await compared(driver, { files: filesOf(files) })).toEqual(found);
  for (const members of [files, wrapped])
    expect(await compared(driver, { file: fileOf(buildZip(members)) })).toEqual(found);
});

test('what is no manifest is refused with its cause', async () => {
  const driver = await openInWorkspace(mpqOf({ a: 'a' }));
  for (const text of ['', 'hello', 'path,size\na,1', '{}', '\0\x01'])
    await expect(compared(driver, { file: fileOf(text) })).rejects.toThrow('neither a zip nor a manifest');
  await expect(compared(driver, { file: fileOf('path,size,CRC-32\na,1,1.2E+07') })).rejects.toThrow('Row 2');
  expect(await compared(driver, { file: fileOf('[{"path":"a","size":1,"crc32":"0xE8B7BE43"}]') })).toEqual([
    1,
  ]);
  expect(await compared(driver, { file: fileOf('path,size,CRC-32\na,1,') })).toEqual([0, 'notCompared a']);
});

test('folders go to the archives of their names, and those of namesakes by what they hold', async () => {
  const all = await openAll([
    ['ui.mpq', { 'sound\\click.txt': '1', 'ui\\a.txt': '2' }],
    ['Sound.mpq', { 'x.txt': '3' }],
    ['sound.mpq', { 'y.txt': '4' }],
  ]);
  const ids = all.map(({ opened }) => opened.id);
  async function split(...paths) {
    const files = filesOf(Object.fromEntries(paths.map((path) => [path, 'new'])));
    const found = await all[0].call('splitImport', { ids, files });
    return (
      found && [...found.parts.map(({ id, folder }) => `${ids.indexOf(id)} ${folder}`), ...found.leftOut]
    );
  }
  expect(await split('all/ui/ui/a.txt', 'all/sound/y.txt', 'all/sound (2)/x.txt', 'all/more/z')).toEqual([
    '0 ui',
    '1 sound (2)',
    '2 sound',
    'more',
  ]);
  expect(await split('ui/new.txt', 'sound (2)/new.txt')).toEqual(['0 ui', '2 sound (2)']);
  // These are the first archive's own folders.
  expect(await split('ui/a.txt', 'sound/click.txt')).toBeUndefined();
  expect(await split('ui/ui/a.txt', 'ui/sound/click.txt')).toBeUndefined();
  expect(await split('sound/new.txt')).toBeUndefined();
});

test('a folder that names the place of a namesake is its own, in any order and whatever it holds', async () => {
  const all = await openAll([
    ['a.mpq', { 'x.txt': '1' }],
    ['a.mpq', { 'y.txt': '2' }],
  ]);
  const ids = all.map(({ opened }) => opened.id);
  const paths = { [ids[0]]: 'game/new/a.mpq', [ids[1]]: 'game/old/v1.0/a.mpq' };
  const files = filesOf({ 'a (old, v1.0)/x.txt': '', 'a (new).mpq/y.txt': '', 'a (other)/x.txt': '' });
  expect(await all[0].call('splitImport', { ids, paths, files })).toMatchObject({
    parts: [{ folder: 'a (new).mpq' }, { folder: 'a (old, v1.0)' }],
    leftOut: ['a (other)'],
  });
});

test.each([
  // The plain name is that of the one at the top, also where it is the only folder.
  [['g/patch/res.mpq', 'g/res.mpq'], { res: 'xy' }, ['1 res']],
  [['g/patch/res.mpq', 'g/res.mpq'], { res: 'xy', 'res (2)': 'xy' }, ['0 res', '1 res (2)']],
  [['data/g/patch/res.mpq'], { 'res (data)': 'xy', 'res (patch)': 'xz' }, ['0 res (patch)']],
  [['g/res.mpq'], { 'res (gdf)': 'xy', 'res (mpq)': 'xz' }, ['0 res (mpq)']],
  [['g/a/res.mpq'], { 'res (a) (gdf)': 'xy', 'res (a) (mpq)': 'xz' }, ['0 res (a) (mpq)']],
  [['g/patch/res.mpq'], { res: 'xyz', 'res (2)': 'xy' }, ['0 res (2)']],
])('%j takes its own of %j', async (places, folders, expected) => {
  const all = await openAll([['other.mpq', { o: '' }], ...places.map(() => ['res.mpq', { x: '1', y: '2' }])]);
  const ids = all.slice(1).map(({ opened }) => opened.id);
  const paths = Object.fromEntries(ids.map((id, at) => [id, places[at]]));
  const brought = Object.entries(folders).flatMap(([folder, names]) =>
    [...names].map((name) => [`${folder}/${name}`, '']),
  );
  const { parts } = await all[0].call('splitImport', {
    ids,
    paths,
    files: filesOf(Object.fromEntries(brought)),
  });
  expect(parts.map(({ id, folder }) => `${ids.indexOf(id)} ${folder}`)).toEqual(expected);
});
