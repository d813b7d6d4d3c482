import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { openBytes, readEntry, readNamed, testJob } from '../../../../testing/archives';
import { lacksProgram } from '../../../../testing/environment';
import { wordyBytes } from '../../../../testing/random';
import { Draft, readWithStormLib } from '../../../../testing/saving';
import { sparseSource } from '../../../../testing/sparseSource';
import { GiB, toByteString } from '../../../base/bytes';
import { surveyItems } from '../../../operations/jobs/survey';
import { emptyArchive } from '../../../operations/save/newArchive';
import { openInWorkspace } from '../../../workspace/fixtures';
import { encodeName } from '../../gdf-hashed/fixtures';
import { applyName } from '../../shared/naming';
import { buildMpq, mapPrefix, userDataPrefix } from '../fixtures';
import { Flag } from '../tables';

const LONG = wordyBytes(40_000, 9);
const textOf = (bytes) => new TextDecoder().decode(bytes);
const flagsOf = (archive, name) => archive.directory.blockOf(archive.find(name)[0]).flags;

async function newArchive(game, files) {
  const { bytes, options } = await emptyArchive(game);
  const draft = await Draft.of(bytes);
  for (const [name, data] of Object.entries(files)) draft.add(name, data);
  return draft.save(options);
}

describe.skipIf(lacksProgram('smpq'))('StormLib', () => {
  const { compressed, imploded, encrypted, adjustedKey, sectorChecksums, exists } = Flag;

  test.for([
    ['diablo', 1, 4096, imploded | encrypted],
    ['diablo2', 1, 4096, compressed],
    ['starcraft', 1, 4096, compressed | encrypted | adjustedKey],
    ['warcraft3', 1, 4096, compressed],
    ['wow1', 1, 4096, compressed],
    ['wow2', 2, 4096, compressed | sectorChecksums],
    ['wow4', 4, 16384, compressed],
    ['starcraft2', 4, 16384, compressed],
  ])('reads a new archive for %s', async ([game, version, sectorSize, flags]) => {
    const saved = await newArchive(game, { 'Data/long.txt': LONG, 'short.txt': wordyBytes(900), empty: '' });
    const archive = await openBytes(saved);
    expect(archive.header).toMatchObject({ version, sectorSize });
    expect(flagsOf(archive, 'Data\\long.txt')).toBe((exists | flags) >>> 0);
    expect(archive.find('(attributes)')).toEqual([]);
    const found = await readWithStormLib(saved, ['Data/long.txt', 'short.txt', 'empty'], 'out.mpq', ['-S']);
    expect(Object.fromEntries(found)).toEqual({
      'data/long.txt': LONG,
      'short.txt': wordyBytes(900),
      empty: new Uint8Array(),
    });
  });

  const secrets = ['one.txt', 'Dir\\two.txt', 'Dir\\three.txt'].map((name, index) => ({
    name,
    data: wordyBytes(9000, index),
    codec: 'zlib',
    adjustedKey: index === 1,
  }));
  const nameless = () => Draft.of(buildMpq({ files: secrets, listfile: false, slotCount: 4 }));
  const idOf = (draft, name) => draft.archive.find(name)[0].id;
  const readSecrets = async (saved) => {
    const found = await readWithStormLib(
      saved,
      secrets.map(({ name }) => name),
    );
    return ['one.txt', 'dir/two.txt', 'dir/three.txt'].map((key) => found.get(key));
  };

  test('finds nameless files by their true names after one is replaced', async () => {
    const draft = await nameless();
    draft.replace(idOf(draft, 'one.txt'), LONG);
    expect(await readSecrets(await draft.save())).toEqual([LONG, secrets[1].data, secrets[2].data]);
  });

  test('finds nameless files after a delete and a compaction', async () => {
    const draft = await nameless();
    draft.delete(idOf(draft, 'one.txt'));
    const saved = await draft.save({ compact: true });
    expect(saved.length).toBeLessThan(draft.archive.source.size);
    expect(await readSecrets(saved)).toEqual([undefined, secrets[1].data, secrets[2].data]);
  });

  test('finds nameless and new files in a full table that had to grow', async () => {
    const draft = await nameless();
    const added = Array.from({ length: 8 }, (_, index) => `added${index}.txt`);
    for (const name of added) draft.add(name, name);
    const saved = await draft.save();
    expect((await openBytes(saved)).header.slotCount).toBe(16);
    expect(await readSecrets(saved)).toEqual(secrets.map(({ data }) => data));
    const found = await readWithStormLib(saved, added);
    expect(added.map((name) => textOf(found.get(name)))).toEqual(added);
  });

  test.for([
    [3, 'both'],
    [4, 'both'],
    [4, 'extended'],
  ])('reads version %i with %s tables', async ([version, tables]) => {
    const draft = await Draft.of(buildMpq({ files: secrets, version, tables, attributes: true }));
    draft.replace('one.txt', LONG);
    expect(await readSecrets(await draft.save({ compact: true }))).toEqual([
      LONG,
      secrets[1].data,
      secrets[2].data,
    ]);
  });

  test('reads an encrypted file under its new name', async () => {
    const draft = await Draft.of(buildMpq({ files: secrets }));
    draft.rename('Dir/two.txt', 'Elsewhere/2.txt');
    const found = await readWithStormLib(await draft.save(), ['Elsewhere/2.txt']);
    expect(found.get('elsewhere/2.txt')).toEqual(secrets[1].data);
  });
});

test.for([
  ['diablo2', 0x08],
  ['warcraft3', 0x02],
])('every sector for %s has the mask %i', async ([game, mask]) => {
  const saved = await newArchive(game, { 'a.txt': LONG });
  const { offset } = (await openBytes(saved)).find('a.txt')[0];
  const starts = new Uint32Array(saved.slice(offset, offset + 40).buffer);
  expect(new Set(Array.from(starts, (start) => saved[offset + start]))).toEqual(new Set([mask]));
});

test('a StarCraft map gets PKWARE without being asked', async () => {
  const name = 'staredit\\scenario.chk';
  const draft = await Draft.of(buildMpq({ files: [{ name, data: wordyBytes(5000), codec: 'zlib' }] }));
  draft.replace(name, LONG);
  const saved = await openBytes(await draft.save());
  await surveyItems(new Draft(saved).items, testJob());
  expect(saved.find(name)[0].codec).toBe('PKWARE');
});

test('the MD5s of a version 4 header are right', async () => {
  const saved = Buffer.from(await newArchive('starcraft2', { 'a.txt': LONG }));
  const md5 = (start, length) =>
    createHash('md5')
      .update(saved.subarray(start, start + length))
      .digest('hex');
  const recorded = (at) => saved.toString('hex', at, at + 16);
  expect(recorded(0x70)).toBe(md5(saved.readUInt32LE(20), saved.readUInt32LE(0x4c)));
  expect(recorded(0x80)).toBe(md5(saved.readUInt32LE(16), saved.readUInt32LE(0x44)));
  expect(recorded(0xc0)).toBe(md5(0, 0xc0));
});

test('a deleted (attributes) stays deleted', async () => {
  const draft = await Draft.of(buildMpq({ files: [{ name: 'a.txt', data: 'a' }], attributes: true }));
  draft.delete('(attributes)');
  expect((await openBytes(await draft.save())).entries.map(({ name }) => name).sort()).toEqual([
    '(listfile)',
    'a.txt',
  ]);
});

test.for([
  ['HM3W', mapPrefix('Old')],
  ['user data', userDataPrefix()],
  ['nothing', new Uint8Array()],
])('a prefix of %s survives', async ([, prefix]) => {
  const draft = await Draft.of(buildMpq({ files: [{ name: 'war3map.j', data: 'a' }], prefix }));
  draft.replace('war3map.j', 'b');
  const saved = await draft.save();
  expect(toByteString(saved.subarray(0, prefix.length + 4))).toBe(`${toByteString(prefix)}MPQ\x1a`);
});

test('a new map title leaves the flags and players behind it', async () => {
  const prefix = mapPrefix('A long old title');
  prefix.set([1, 2, 3, 4, 5, 0, 0, 0], 8 + 17);
  const draft = await Draft.of(buildMpq({ files: [{ name: 'war3map.j' }], prefix }));
  const saved = await draft.save({ mapTitle: '新' });
  expect([...saved.subarray(8, 40)]).toEqual([0xe6, 0x96, 0xb0, 0, 1, 2, 3, 4, 5, ...new Uint8Array(23)]);
  expect((await draft.review({ mapTitle: '新'.repeat(200) })).refusals).toEqual(['titleTooLong: out.mpq']);
});

test('replacing one locale keeps the others', async () => {
  const files = [0, 0x407, 0x409].map((locale) => ({ name: 'a.txt', locale, data: `in ${locale}` }));
  const draft = await Draft.of(buildMpq({ files }));
  draft.replace(draft.items.find(({ entry }) => entry.locale === 0x407).id, 'neu');
  expect((await draft.review()).notes).toEqual(['otherLocalesKept']);
  const saved = await openBytes(await draft.save({ compact: true }));
  const contents = saved
    .find('a.txt')
    .map(async (entry) => [entry.locale, textOf(await readEntry(saved, entry))]);
  expect(Object.fromEntries(await Promise.all(contents))).toEqual({
    0: 'in 0',
    0x407: 'neu',
    0x409: 'in 1033',
  });
});

test('names in UTF-8 and in GBK keep their bytes', async () => {
  const names = [new TextEncoder().encode('地图.txt'), encodeName('头像.txt')];
  const draft = await Draft.of(buildMpq({ files: names.map((name) => ({ name, data: 'old' })) }));
  draft.add('地图.txt', 'new 0');
  draft.add('头像.txt', 'new 1');
  const saved = await openBytes(await draft.save());
  expect(saved.entries).toHaveLength(3);
  for (const [index, name] of names.entries())
    expect(textOf(await readNamed(saved, toByteString(name)))).toBe(`new ${index}`);
});

test('recovered names are listed only on request', async () => {
  const draft = await Draft.of(buildMpq({ files: [{ name: 'hidden.txt' }], listfile: false }));
  applyName(draft.archive, 'hidden.txt', 'manual');
  draft.replace('hidden.txt', 'x');
  const namesAfter = async (options) =>
    (await openBytes(await draft.save(options))).entries.map(({ name }) => name).sort();
  expect(await namesAfter({})).toEqual([undefined]);
  expect(await namesAfter({ writeNames: true })).toEqual(['(listfile)', 'hidden.txt']);
});

test('a patch for a later WoW marks deletions', async () => {
  const draft = await Draft.of(buildMpq({ files: [{ name: 'a.txt', data: 'a' }], version: 2 }));
  draft.delete('a.txt');
  const saved = await openBytes(
    await draft.save({ onlyChanges: true, game: 'wow2', fileName: 'patch-X.MPQ' }),
  );
  expect(saved.find('a.txt')[0].role).toBe('deletion');
});

test('WoW 1.12 gets no more than 65,536 slots, and a huge table shrinks', async () => {
  const { bytes, options } = await emptyArchive('wow1');
  const draft = await Draft.of(bytes);
  const content = { kind: 'blob', blob: new Blob([]) };
  const adding = (count) =>
    Array.from({ length: count }, (_, id) => ({ kind: 'add', id, path: `f${id}`, size: 0, content }));
  adding(66_000).forEach(draft.put);
  expect((await draft.review(options)).refusals).toEqual(['tooManyForGame: out.mpq']);

  const huge = await Draft.of(buildMpq({ files: [{ name: 'a' }, { name: 'b' }], slotCount: 131_072 }));
  huge.add('c', 'c');
  expect((await openBytes(await huge.save({ game: 'wow1' }))).header.slotCount).toBeLessThanOrEqual(65_536);
  expect((await openBytes(await huge.save({ compact: true }))).header.slotCount).toBe(16);
});

describe('the review', () => {
  async function reviewAfterAdding(path, fixture, { game, fileName: name = 'a.mpq' }) {
    const bytes = buildMpq({ files: [{ name: 'a.txt' }], ...fixture });
    const { add, review } = await openInWorkspace(bytes, { name, settings: { game } });
    await add({ [path]: 'x' });
    return (await review()).map(({ level, problem }) => `${level} ${problem.code}`);
  }

  test.for([
    ['error', 'versionNotForGame', 'b', { version: 3 }, { fileName: 'a.SC2Map' }],
    ['error', 'versionNotForGame', 'b', { version: 2 }, { game: 'warcraft3' }],
    ['error', 'wowPatchName', 'b', { version: 2 }, { game: 'wow2', fileName: 'patch-mine.MPQ' }],
    ['note', 'diablo2Attributes', 'b', { attributes: true }, { game: 'diablo2' }],
    ['note', 'newFilesUnlisted', 'b', { listfile: false }, {}],
    ['note', 'signatureDropped', 'b', { files: [{ name: '(signature)', data: new Uint8Array(72) }] }, {}],
  ])('has the %s %s', async ([level, code, path, fixture, options]) => {
    expect(await reviewAfterAdding(path, fixture, options)).toEqual([`${level} ${code}`]);
  });

  test('refuses a Warcraft III campaign past 2 GB before reading the file', async () => {
    const draft = await Draft.of(buildMpq({ files: [{ name: 'war3campaign.w3f' }] }));
    const source = sparseSource({ size: 2.1 * GiB, pieces: [] });
    draft.put({
      kind: 'add',
      id: 9,
      path: 'intro.avi',
      size: source.size,
      content: { kind: 'local', source },
    });
    expect((await draft.review()).refusals).toEqual(['fileTooLarge: intro.avi']);
    expect(source.reads).toEqual([{ offset: 0, length: 1 }]);
  });
});
