import { beforeEach, describe, expect, test } from 'vitest';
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
import { driverOf, openInWorkspace, Reviewer } from './fixtures';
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
const faded = painting(8, 8, { alphaAt: () => 200 });
const repainted = await encodePng(faded);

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
  expect(await pictureAt('art/hero.tga')).toMatchObject({ ...faded, format: 'TGA 32-bit, RLE' });
  expect((await importing(files)).firstId).toBeUndefined();
  await driverOf(workspace, opened.id).edit({ kind: 'undo' });
  expect(changes()).toEqual([]);
});

test.each(['ICON.PNG', 'my mod/art/deep/icon.png', 'art/deep/icon.blp'])('%s is placed', async (path) => {
  await importing({ [path]: repainted });
  expect(changes()).toEqual(['replaced art/deep/icon.blp']);
  expect((await pictureAt('art/deep/icon.blp')).format).toBe('BLP2 DXT5, 8-bit alpha');
});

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
  expect((await importing(extracted, {}, new Reviewer())).skipped).toEqual(['art/hero.blp']);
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
  const cancelling = { review: () => Promise.reject(new Error('Cancelled')) };
  await expect(importing({ 'hero.png': repainted, 'a.txt': repainted }, {}, cancelling)).rejects.toThrow(
    'Cancelled',
  );
  expect(changes()).toEqual([]);
  await importing({ 'icon.png': repainted }, {}, new Reviewer({ keepSize: true }));
  expect(await pictureAt('art/deep/icon.blp')).toMatchObject({ width: 4, height: 1 });
  await importing({ 'art/hero.png': repainted }, {}, new Reviewer({ asIs: true }));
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
  await archive.writePicture('new/a.dds', await encodePng(painting(8, 8)), { format: 'dds' });
  expect(await pictureAt('new/a.dds')).toMatchObject({ format: 'DDS DXT1', mipCount: 4 });
  await expect(archive.writePicture('b.blp', repainted, { format: 'tga' })).rejects.toThrow('b.tga');
  await expect(archive.writePicture('click.wav', repainted)).rejects.toThrow('not a picture');
});

test('a loose PNG can be sent to either twin, and is downloaded under the name that finds it', async () => {
  const driver = driverOf(workspace, opened.id);
  expect(await driver.call('exportName', { file: driver.idOf('art/hero.tga'), png: true })).toBe(
    'hero (2).png',
  );
  await importing({ 'hero.png': repainted }, {}, new Reviewer({ choose: 'Replace art/hero.tga' }));
  expect(changes()).toEqual(['replaced art/hero.tga']);
});

test('an untouched sprite stays when its palette has changed since the extraction', async () => {
  const palette = ORIGINALS['art\\unit.pal'].map((value) => 255 - value);
  const files = { ...extracted, 'art/unit.pal': palette };
  await importing(files);
  const saved = await openInWorkspace(await driverOf(workspace, opened.id).save());
  expect((await saved.extract({ png: true }))['art/unit.png']).not.toEqual(files['art/unit.png']);
  await saved.import(files);
  expect(saved.changes()).toEqual([]);
});

test('a sprite keeps its outline under an opaque repaint, and can be scaled to its size', async () => {
  const read = async () => decodeAs('picture', await archive.readPng('art/unit.dc6'), 'png');
  const before = await read();
  const isClear = ({ rgba }) => [...rgba].filter((_, at) => at % 4 === 3).map((alpha) => alpha === 0);
  expect(isClear(before)).toContain(true);
  const grey = { width: before.width * 2, height: before.height * 2 };
  const rgba = Uint8ClampedArray.from({ length: grey.width * grey.height * 4 }, (_, at) =>
    at % 4 < 3 ? 128 : 255,
  );
  const user = new Reviewer({ keepSize: true });
  await importing({ 'art/unit.png': await encodePng({ ...grey, rgba }) }, {}, user);
  expect(user.reviews[1].files[0].conversion).toMatchObject({ differsInSize: true, lacksAlpha: true });
  expect(changes()).toEqual(['replaced art/unit.dc6']);
  expect(isClear(await read())).toEqual(isClear(before));
});

describe.each([
  ['tga', 'tga'],
  ['blp1-jpeg', 'blp'],
  ['blp1-paletted', 'blp'],
  ['blp2-dxt', 'blp'],
  ['dds', 'dds'],
])('a repaint of %s', (format, extension) => {
  const path = `skin.${extension}`;
  const [ORANGE, GREEN, BLACK] = [
    [240, 120, 0],
    [0, 200, 0],
    [0, 0, 0],
  ];
  /** The left half has the first colour and alpha, and the right half the second. */
  const halves = (left, right) =>
    encodePng({
      width: 16,
      height: 8,
      rgba: Uint8ClampedArray.from({ length: 512 }, (_, at) => (at % 64 < 32 ? left : right)[at % 4]),
    });
  const near = (pixel) => pixel.map((value) => expect.closeTo(value, -1.3));
  const ends = async () =>
    (({ rgba }) => [[...rgba.subarray(0, 4)], [...rgba.subarray(-4)]])(await pictureAt(path));
  const said = ({ warnings }) => warnings.map(({ problem }) => problem.code);
  beforeEach(async () =>
    archive.writePicture(path, await halves([...ORANGE, 0], [...ORANGE, 136]), { format }),
  );

  test('without alpha keeps the old one and says so, unless the user declines', async () => {
    const files = { 'skin.png': await halves([...GREEN, 255], [...GREEN, 255]) };
    expect(said(await importing(files))).toContain('alphaKept');
    expect(await ends()).toEqual([near([...GREEN, 0]), near([...GREEN, 136])]);
    const user = new Reviewer({ ownAlpha: true });
    await importing({ 'skin.png': await halves([...BLACK, 255], [...GREEN, 255]) }, {}, user);
    expect(user.reviews[1].files[0].conversion.losses[0].code).toBe('alphaWiped');
    expect(await ends()).toEqual([near([...BLACK, 255]), near([...GREEN, 255])]);
  });

  test('takes new colours under an alpha of 0, but not the black that a paint program leaves there', async () => {
    await importing({ 'skin.png': await halves([...BLACK, 0], [...GREEN, 136]) });
    expect(await ends()).toEqual([near([...ORANGE, 0]), near([...GREEN, 136])]);
    const shown = await pictureAt(path);
    const rgba = shown.rgba.map((value, at) => (at % 64 < 32 && at % 4 < 3 ? GREEN[at % 4] : value));
    expect(said(await importing({ 'skin.png': await encodePng({ ...shown, rgba }) }))).toContain(
      'hiddenColorsChange',
    );
    expect((await ends())[0]).toEqual(near([...GREEN, 0]));
  });
});

test('a repaint keeps the alpha of a JPEG BLP that declares none', async () => {
  await archive.writePicture('sail.blp', repainted, { format: 'blp1-jpeg' });
  await archive.write('sail.blp', (await archive.read('sail.blp')).with(8, 0));
  expect(await archive.writePicture('sail.blp', await encodePng(painting(16, 16)))).toContainEqual(
    expect.stringContaining('is kept'),
  );
  const bytes = await archive.read('sail.blp');
  expect(bytes[8]).toBe(0);
  expect((await decodeAs('picture', bytes.with(8, 8), 'blp')).rgba[3]).toBeCloseTo(200, -1);
});

test('a picture that is wholly invisible can be painted white', async () => {
  const filled = (...pixel) => encodePng({ width: 1, height: 1, rgba: Uint8ClampedArray.of(...pixel) });
  await archive.writePicture('mask.tga', await filled(240, 120, 0, 0), { format: 'tga' });
  await importing({ 'mask.png': await filled(255, 255, 255, 0) });
  expect([...(await pictureAt('mask.tga')).rgba]).toEqual([255, 255, 255, 0]);
});
