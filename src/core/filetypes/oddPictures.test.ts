import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { lacksPillow, SYSTEM_PYTHON } from '../../testing/environment';
import { assetFixture, decodeAs, openSample } from '../../testing/files';
import { flagMdl, mdxOf } from './mdx/fixtures';

const pixelsOf = async (bytes, type) => [...(await decodeAs('picture', bytes, type)).rgba];

test('a BLP of unknown content is a JPEG, and junk asks a paletted one for no alpha', async () => {
  for (const [name, at, junk] of [
    ['jpeg.blp', 4, 2],
    ['alpha0.blp', 8, 9],
  ])
    expect(await pixelsOf(assetFixture(name).with(at, junk), 'blp')).toEqual(
      await pixelsOf(assetFixture(name), 'blp'),
    );
});

test('alpha that a JPEG BLP does not declare shows on a model only', async () => {
  const hidden = assetFixture('jpeg.blp').with(8, 0);
  expect((await pixelsOf(hidden, 'blp')).at(-1)).toBe(255);
  const model = await openSample(mdxOf(flagMdl('Sail.blp')), 'flag.mdx', { files: { 'Sail.blp': hidden } });
  const { picture } = (await model.decode('model')).textures[1];
  expect([...picture.rgba]).toEqual(await pixelsOf(assetFixture('jpeg.blp'), 'blp'));
});

test('BC5 has red and green', async () => {
  expect((await pixelsOf(assetFixture('bc5.dds'), 'dds')).slice(0, 8)).toEqual([
    128, 200, 0, 255, 128, 10, 0, 255,
  ]);
});

test.skipIf(lacksPillow())('a repainted BC5 stays one, as Pillow reads it', async () => {
  const file = await openSample(assetFixture('bc5.dds'), 'normal.dds');
  const rgba = Uint8ClampedArray.from({ length: 64 }, (_, at) => [at < 32 ? 30 : 90, 240, 255, 255][at % 4]);
  const { bytes, losses } = await (
    await file.format()
  ).importFrom.picture({ width: 4, height: 4, rgba }, file.bytes);
  expect(losses.map(({ code }) => code)).toEqual(['blueLost']);
  // Older Pillows know it by this name only.
  bytes.set(Buffer.from('DX10'), 84);
  const input = Buffer.concat([
    bytes.subarray(0, 128),
    Buffer.from(Uint32Array.of(83, 3, 0, 1, 0).buffer),
    bytes.subarray(128),
  ]);
  const script =
    'import io,sys,PIL.Image as I;i=I.open(io.BytesIO(sys.stdin.buffer.read()));print(i.getpixel((0,0)),i.getpixel((3,3)))';
  expect(String(spawnSync(SYSTEM_PYTHON, ['-c', script], { input }).stdout).trim()).toBe(
    '(30, 240, 0) (90, 240, 0)',
  );
});
