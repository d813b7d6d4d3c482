import { beforeEach, expect, test } from 'vitest';
import { assetFixture, decodeAs } from '../../testing/files';
import { inEnglish } from '../base/problems';
import { memorySource } from '../base/source';
import { buildMpq } from '../containers/mpq/fixtures';
import { samples as dc6Samples } from '../filetypes/dc6/fixtures';
import { painting } from '../filetypes/shared/pixels/painting.fixtures';
import { encodePng } from '../filetypes/shared/pixels/png';
import { ScriptedArchive } from '../library/scriptedArchive';
import { inlineRunner } from '../operations/jobs/tasks';
import { newContent } from './edits';
import { driverOf } from './fixtures';
import { Workspace } from './workspace';

const ORIGINALS = {
  'art\\hero.blp': assetFixture('alpha8.blp'),
  'art\\hero.tga': assetFixture('runs.tga'),
  'art\\deep\\icon.blp': assetFixture('dxt5.blp'),
  'art\\broken.blp': assetFixture('dxt5.blp').subarray(0, 30),
  'art\\unit.dc6': Object.values(dc6Samples)[0],
  'art\\unit.pal': assetFixture('plain.pal'),
  'art\\real.png': assetFixture('rgba.png'),
  'click.wav': assetFixture('8bit.wav'),
};
const repainted = await encodePng(painting(8, 8));

let workspace, opened, archive, extracted, notes;
beforeEach(async () => {
  const bytes = buildMpq({ files: Object.entries(ORIGINALS).map(([name, data]) => ({ name, data })) });
  workspace = new Workspace({ runner: inlineRunner });
  opened = await workspace.open({ kind: 'local', source: memorySource(bytes) }, { name: 'a.mpq' });
  archive = new ScriptedArchive(workspace, opened.id);
  extracted = {};
  notes = await archive.extract((path, content) => (extracted[path] = content), { png: true });
});

const incoming = (files) => Object.entries(files).map(([path, bytes]) => ({ path, ...newContent(bytes) }));
const importing = (files, options, attendant) =>
  driverOf(workspace, opened.id).edit({ kind: 'import', files: incoming(files), ...options }, { attendant });
const changes = () => opened.listing.items.flatMap(({ path, change }) => (change ? `${change} ${path}` : []));
const pictureAt = async (path) => decodeAs('picture', await archive.read(path), path.slice(-3));
const reasons = ({ problems }) => problems.map(({ path, problem }) => `${path}: ${inEnglish(problem)}`);

test('an extraction as PNG says what it left, and is no change when it comes back', async () => {
  expect(
    Object.keys(extracted)
      .filter((path) => path.endsWith('png'))
      .sort(),
  ).toEqual(['deep/icon', 'hero (2)', 'hero', 'real', 'unit'].map((name) => `art/${name}.png`));
  expect(notes.map(({ path }) => path)).toEqual(['art/broken.blp']);
  expect(await importing(extracted, { deleteMissing: true })).toMatchObject({ unchanged: 8, problems: [] });
  expect(changes()).toEqual([]);
});

test('a repainted PNG finds its file, in one step, and once only', async () => {
  const files = {
    ...extracted,
    'art/hero (2).png': repainted,
    'art/deep/icon.png': repainted,
    'art/new.png': repainted,
  };
  await importing(files);
  expect(changes().sort()).toEqual([
    'added art/new.png',
    'replaced art/deep/icon.blp',
    'replaced art/hero.tga',
  ]);
  expect(await pictureAt('art/hero.tga')).toMatchObject({ ...painting(8, 8), format: 'TGA 32-bit, RLE' });
  expect((await importing(files)).firstId).toBeUndefined();
  await driverOf(workspace, opened.id).edit({ kind: 'undo' });
  expect(changes()).toEqual([]);
});

test.each(['ICON.PNG', 'deep/icon.png', 'my mod/art/deep/icon.png', 'art/deep/icon.blp'])(
  '%s is placed',
  async (path) => {
    await importing({ [path]: repainted });
    expect(changes()).toEqual(['replaced art/deep/icon.blp']);
    expect((await pictureAt('art/deep/icon.blp')).format).toBe('BLP2 DXT5, 8-bit alpha');
  },
);

test('a paint program that drops invisible colours and rounds faint ones makes no change', async () => {
  const picture = await pictureAt('art/deep/icon.blp');
  const premultiplied = (value, alpha) => (Math.round((value * alpha) / 255) * 255) / alpha;
  const rgba = picture.rgba.map((value, at, all) =>
    at % 4 === 3 ? value : premultiplied(value, all[at | 3]),
  );
  expect(rgba).not.toEqual(picture.rgba);
  expect((await importing({ 'icon.png': await encodePng({ ...picture, rgba }) })).unchanged).toBe(1);
});

test('an untouched PNG takes back an import, but not a later replacement', async () => {
  await importing({ 'hero.png': repainted });
  await importing(extracted);
  expect(changes()).toEqual([]);
  await archive.writePicture('art/hero.blp', repainted);
  expect((await importing(extracted)).heldBack).toMatchObject([{ path: 'art/hero.blp', isOriginal: true }]);
});

test('of a file and its PNG, the changed one counts, and two changed ones are not chosen between', async () => {
  await importing({ 'art/hero.blp': ORIGINALS['art\\hero.blp'], 'art/hero.png': repainted });
  expect((await pictureAt('art/hero.blp')).width).toBe(8);
  const both = { 'art/deep/icon.blp': assetFixture('raw.blp'), 'art/deep/icon.png': repainted };
  expect(reasons(await importing(both))).toEqual([
    expect.stringContaining('icon.png: Several changed files'),
  ]);
});

test.each([
  ['breaks off', async () => repainted.subarray(0, -40)],
  ['is damaged', async () => repainted.map((byte, at) => (at === 60 ? byte ^ 1 : byte))],
  ['not a PNG', async () => new TextEncoder().encode('Access denied')],
  ['pixels a side', () => encodePng({ width: 16_385, height: 1, rgba: new Uint8ClampedArray(4 * 16_385) })],
])('a picture is refused, and nothing changes: %s', async (words, make) => {
  expect(reasons(await importing({ 'hero.png': await make() }))).toEqual([expect.stringContaining(words)]);
  expect(changes()).toEqual([]);
});

test('the user can scale, store as it is, or cancel', async () => {
  const answering = (...answers) => ({
    review: async () => answers.shift() ?? Promise.reject(new Error('Cancelled')),
  });
  await expect(importing({ 'hero.png': repainted, 'a.txt': repainted }, {}, answering())).rejects.toThrow(
    'Cancelled',
  );
  expect(changes()).toEqual([]);
  await importing({ 'icon.png': repainted }, {}, answering({ keepSize: true }, 'convert'));
  expect(await pictureAt('art/deep/icon.blp')).toMatchObject({ width: 4, height: 1 });
  await importing({ 'hero.png': repainted }, {}, answering('asIs'));
  expect(await archive.read('art/hero.png')).toEqual(repainted);
});

test('a damaged texture, or a PNG under its name, is no model for the new one', async () => {
  expect((await archive.writePicture('art/broken.blp', repainted))[0]).toContain('usual format');
  await archive.write('art/hero.blp', repainted);
  expect(await archive.read('art/hero.blp')).toEqual(repainted);
  await archive.writePicture('art/hero.blp', repainted);
  expect((await pictureAt('art/hero.blp')).format).toBe('BLP1 paletted, 8-bit alpha');
});

test('a new picture is added in the chosen format', async () => {
  await archive.writePicture('new/a.dds', repainted, { format: 'dds' });
  expect(await pictureAt('new/a.dds')).toMatchObject({ format: 'DDS DXT1', mipCount: 4 });
  await expect(archive.writePicture('b.blp', repainted, { format: 'tga' })).rejects.toThrow('b.tga');
  await expect(archive.writePicture('click.wav', repainted)).rejects.toThrow('not a picture');
});
