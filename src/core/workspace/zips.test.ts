import { describe, expect, test } from 'vitest';
import { refOf, testJob } from '../../testing/archives';
import { buildIndexedGdf } from '../containers/gdf-indexed/fixtures';
import { buildMpq } from '../containers/mpq/fixtures';
import { buildZip } from '../containers/zip/fixtures';
import { inlineRunner } from '../operations/jobs/tasks';
import { driverOf } from './fixtures';
import { facadeOf } from './jobs';
import { Workspace } from './workspace';

const MAP = buildMpq({ files: [{ name: 'a.txt', data: 'in the map' }] });
const MiB = 2 ** 20;

const workspace = new Workspace({ runner: inlineRunner });
const jobs = facadeOf(workspace);
const brought = (path, bytes) => ({
  path,
  content: { kind: 'blob', blob: new Blob([bytes]) },
  size: bytes.length,
});
const identify = (files) =>
  jobs.identify({ files: Object.entries(files).map(([path, bytes]) => brought(path, bytes)) }, testJob());
const lookInto = async (files, options) => (await identify({ 'd.zip': buildZip(files, options) }))[0];
const pathsOf = ({ archives }) => archives.map(({ path }) => path);
const reasonsOf = ({ refused }) => refused.map(({ path, problem }) => `${path}: ${problem.code}`);
const open = async (ref, name = 'a') => driverOf(workspace, await jobs.open({ ref, name }, testJob()));
const textOf = async (driver, path) => Buffer.from(await driver.read(path)).toString();
const codeOf = (work) => work.then(undefined, (error) => error.problem.code);

describe('the archives of a zip', () => {
  test.for([{}, { stored: true }, { zip64: true }])('open, with %j', async (options) => {
    const found = await lookInto({ 'Pack/Maps/a.W3X': MAP }, options);
    expect([pathsOf(found), found.hasOthers]).toEqual([['d.zip/Pack/Maps/a.W3X'], false]);
    expect(await textOf(await open(await jobs.unzip(found.archives[0], testJob())), 'a.txt')).toBe(
      'in the map',
    );
  });

  test('are found by name or by content, in inner zips too, but not among what macOS adds', async () => {
    const found = await lookInto({
      'a.w3x': MAP,
      '__MACOSX/._a.w3x': 'attributes',
      '._a.w3x': 'attributes',
      'no extension': MAP,
      'data.pak': buildIndexedGdf({ files: [{ name: 'a.txt', data: 'a' }] }),
      'folder\\': '',
      'folder\\old.zip': buildZip({ 'b.scx': MAP }),
    });
    expect(pathsOf(found)).toEqual(
      ['a.w3x', 'data.pak', 'no extension', 'folder/old.zip/b.scx'].map((path) => `d.zip/${path}`),
    );
    expect(found.hasOthers).toBe(false);
    expect((await lookInto({ 'a.w3x': MAP, 'readme.txt': 'Enjoy' })).hasOthers).toBe(true);
  });

  test('are each refused with their reason, and the rest stay', async () => {
    const claims = { 'locked.w3x': { flags: 1 }, 'locked.zip': { flags: 1 }, 'lzma.w3x': { method: 14 } };
    const found = await lookInto(
      {
        'locked.w3x': MAP,
        'locked.zip': MAP,
        'lzma.w3x': MAP,
        'a.rar': 'Rar!\x1a\x07\0',
        'cut.zip': 'PK\x03\x04',
        'fine.w3x': MAP,
      },
      { claims },
    );
    expect(pathsOf(found)).toEqual(['d.zip/fine.w3x']);
    expect(reasonsOf(found)).toEqual([
      'd.zip/a.rar: otherPacker',
      'd.zip/locked.w3x: zipEncrypted',
      'd.zip/locked.zip: zipEncrypted',
      'd.zip/lzma.w3x: zipMethod',
      'd.zip/cut.zip: zipDamaged',
    ]);
  });

  test.for([true, false])('do not open where their CRC-32 is wrong (stored: %s)', async (stored) => {
    const { archives } = await lookInto({ 'a.w3x': MAP }, { stored, claims: { 'a.w3x': { crc32: 1 } } });
    expect(await codeOf(jobs.unzip(archives[0], testJob()))).toBe('zipDamaged');
  });

  test('have the same fingerprint each time, even when too large to be digested', async () => {
    const large = Buffer.concat([MAP, Buffer.alloc(65 * MiB)]);
    const zip = buildZip({ 'a.mpq': large }, { stored: true });
    async function fingerprint() {
      const [{ archives }] = await identify({ 'd.zip': zip });
      const driver = await open(await jobs.unzip(archives[0], testJob()));
      expect(await textOf(driver, 'a.txt')).toBe('in the map');
      return driver.opened.file.fingerprint();
    }
    expect(await fingerprint()).toBe(await fingerprint());
  });
});

describe('a zip is refused', () => {
  test('where it is cut short', async () => {
    const [{ problem }] = await identify({ 'd.zip': buildZip({ 'a.w3x': MAP }).subarray(0, -30) });
    expect(problem.code).toBe('zipDamaged');
  });

  test('where it is the last part of several, or only called a zip', async () => {
    const last = buildZip({ 'a.w3x': MAP }).subarray(60);
    for (const diskField of [18, 16]) last[last.length - diskField] = 1;
    const found = await identify({ 'last.zip': last, 'page.zip': '<html>Not found</html>' });
    expect(found.map(({ problem }) => problem.code)).toEqual(['splitZip', 'zipDamaged']);
  });

  test('where its archives together are out of proportion, before any is unpacked', async () => {
    const claims = { 'a.w3x': { size: 200 * MiB }, 'b.w3x': { size: 200 * MiB } };
    expect((await lookInto({ 'a.w3x': MAP, 'b.w3x': MAP }, { claims })).problem.code).toBe('zipBomb');
  });

  test('where it multiplies its zips', async () => {
    const many = (content) =>
      Object.fromEntries(Array.from({ length: 4097 }, (_, at) => [`${at}.zip`, content]));
    expect((await lookInto(many(buildZip({})))).problem.code).toBe('tooManyZips');
  });

  test('only from the level on that lies too deep', async () => {
    let files = { 'deep.w3x': MAP };
    for (let level = 0; level < 4; level++) files = { 'in.zip': buildZip(files) };
    const found = await lookInto({ ...files, 'top.w3x': MAP });
    expect([pathsOf(found), reasonsOf(found)]).toEqual([
      ['d.zip/top.w3x'],
      ['d.zip/in.zip/in.zip/in.zip/in.zip: nestedTooDeep'],
    ]);
  });
});

test.for([
  ['gbk', '地图'],
  ['gbk', '守卫剑阁 1.6 正式版'],
  ['gbk', '魔兽争霸/澄海3C'],
  ['big5', '地圖'],
  ['big5', '信長之野望'],
  ['big5', '魔獸爭霸/三國無雙'],
  ['cp949', '유즈맵/랜덤 타워 디펜스 최종판'],
  ['shift_jis', 'マップ集/戦国'],
  ['cp866', 'Карты/Жизнь на арене'],
  ['cp850', 'Größe/Forêt für Anfänger'],
  ['utf-8', '地图/é'],
])('names in %s without the UTF-8 flag are read: %s', async ([codePage, name]) => {
  expect(pathsOf(await lookInto({ [`${name}.w3x`]: MAP }, { codePage }))).toEqual([`d.zip/${name}.w3x`]);
});

describe('a zip’s own files', () => {
  const ZIP = buildZip({ '說明.txt': 'Enjoy', 'b.txt': 'b', '__MACOSX/._b.txt': '' }, { codePage: 'big5' });

  test('are listed, read and checked, and their names can be read in another way', async () => {
    const zip = await open(refOf(ZIP));
    const paths = () => zip.opened.items.map(({ path }) => path);
    expect([paths(), await textOf(zip, '說明.txt')]).toEqual([['說明.txt', 'b.txt'], 'Enjoy']);
    expect(await zip.call('verify')).toMatchObject({ withChecksums: 2, failures: [] });
    await zip.call('configure', { settings: { nameEncoding: 'gbk' } });
    expect(paths()[0]).toMatch(/^弧.\.txt$/);
    await zip.call('configure', { settings: { nameEncoding: undefined } });
    expect(paths()[0]).toBe('說明.txt');
  });

  test('are saved as loose files are', async () => {
    const zip = await open(refOf(ZIP));
    await zip.type('b.txt', 'changed');
    expect(Buffer.from(await zip.save()).toString()).toBe('changed');
    await zip.type('說明.txt', 'too');
    expect(await textOf(await open(refOf(await zip.save())), '說明.txt')).toBe('too');
  });

  test('never take the zip’s place in an archive', async () => {
    const outer = await open(refOf(buildMpq({ files: [{ name: 'in.zip', data: ZIP }] })));
    expect(await codeOf(outer.inner('in.zip'))).toBe('notAnArchive');
  });
});

test('the zips of a folder are looked into only where it has no archives of its own', async () => {
  const zip = buildZip({ 'a.w3x': MAP });
  const kindsOf = async (files) => (await identify(files)).map(({ kind, problem }) => problem?.code ?? kind);
  expect(await kindsOf({ 'maps/a.zip': zip, 'maps/a.txt': 'a' })).toEqual(['zip', 'other']);
  expect(await kindsOf({ 'game/old.zip': zip, 'game/a.mpq': MAP, 'renamed.w3x': zip })).toEqual([
    'zipPassedOver',
    'archive',
    'zip',
  ]);
});

test.for([
  ['RAR', 'Rar!\x1a\x07\x01\0', /RAR.*7-Zip/],
  ['7z', '7z\xbc\xaf\x27\x1c', /7z.*7-Zip/],
  ['tar', `${'a.w3x'.padEnd(257, '\0')}ustar  `.padEnd(512, '\0'), /tar.*7-Zip/],
  ['split zip', 'PK\x07\x08PK\x03\x04', /split zip/],
  ['.build.info', 'Branch!STRING:0|Active!DEC:1', /CASC.*CascView/],
  ['data.000', `${'\0'.repeat(30)}BLTE`, /CASC.*CascView/],
])('a %s is named, even where an archive lies in it as it is', async ([, head, said]) => {
  const bytes = Buffer.concat([Buffer.from(head.padEnd(48, '\0'), 'latin1'), MAP]);
  await expect(open(refOf(bytes))).rejects.toThrow(said);
});

test.for([
  ['web page', '\r\n<!DOCTYPE html>', /web page/],
  ['Warcraft III replay', 'Warcraft III recorded game\x1a', /a Warcraft III replay/],
  ['StarCraft replay', `${'\n'.repeat(12)}seRS`, /a StarCraft replay/],
])('a %s is named, unless it is only what stands before an archive', async ([, start, said]) => {
  const head = Buffer.from(start.padEnd(512, '\0'));
  await expect(open(refOf(head))).rejects.toThrow(said);
  await expect(open(refOf(Buffer.concat([head, MAP])))).resolves.toBeDefined();
});

test('a self-extracting zip is named, but a program with an archive of its own opens', async () => {
  const [program, end] = [Buffer.from('MZ'.padEnd(512, '\0')), Buffer.from('PK\x05\x06'.padEnd(22, '\0'))];
  await expect(open(refOf(Buffer.concat([program, MAP, end])))).rejects.toThrow(/SFX.*7-Zip/);
  await expect(open(refOf(Buffer.concat([program, MAP, end, end.subarray(4)])))).resolves.toBeDefined();
});
