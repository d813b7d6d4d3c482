import { Blp, BLP_IMAGE_FORMAT } from '@wowserhq/format';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { decodeBLP, getBLPImageData } from 'war3-model';
import { describe, expect, test } from 'vitest';
import { lacksProgram, lacksShared, sharedPath } from '../../testing/environment';
import { assetFixture, decodeAs, openSample } from '../../testing/files';
import { extensionOf } from '../base/paths';
import { mipChain } from './shared/pixels/mipChain';
import { decibels, painting } from './shared/pixels/painting.fixtures';

const ALPHAS = {
  none: () => 255,
  holes: (x) => (x < 0.25 ? 0 : 255),
  shades: (x, y) => 20 + 200 * y * (1 - x),
};

/** `like` is a sample's name, a new format's id and extension, or bytes and their name. */
async function encode(picture, like, original = like.startsWith('new ') ? undefined : assetFixture(like)) {
  const file = await openSample(original ?? new Uint8Array(), like, { type: extensionOf(like) });
  const newFormat = original ? undefined : like.slice(4, -4);
  return (await file.format()).importFrom.picture(picture, original, { ...file.context, newFormat });
}

const readBlp = (bytes, level) =>
  bytes[3] === 0x31
    ? getBLPImageData(decodeBLP(bytes.slice().buffer), level).data
    : new Blp().load(bytes).getImage(level, BLP_IMAGE_FORMAT.IMAGE_ABGR8888).data;

const magick = (bytes, type, ...options) =>
  execFileSync('convert', [`${type}:-`, '-auto-orient', ...options, '-depth', '8', 'rgba:-'], {
    input: bytes,
  });

test.each([
  ['jpeg.blp', 'shades', 'BLP1 JPEG, 8-bit alpha'],
  ['new blp1-jpeg.blp', 'none', 'BLP1 JPEG'],
  ['alpha0.blp', 'none', 'BLP1 paletted'],
  ['alpha0.blp', 'shades', 'BLP1 paletted, 8-bit alpha'],
  ['alpha1.blp', 'holes', 'BLP1 paletted, 1-bit alpha'],
  ['alpha8.blp', 'none', 'BLP1 paletted, 8-bit alpha'],
  ['paletted2.blp', 'shades', 'BLP2 paletted, 8-bit alpha'],
  ['raw.blp', 'shades', 'BLP2 raw, 8-bit alpha'],
  ['dxt1.blp', 'holes', 'BLP2 DXT1, 1-bit alpha'],
  ['dxt1.blp', 'shades', 'BLP2 DXT5, 8-bit alpha'],
  ['dxt3.blp', 'holes', 'BLP2 DXT3, 8-bit alpha'],
  ['new blp2-dxt.blp', 'none', 'BLP2 DXT1'],
])('other readers decode a picture like %s, with alpha: %s', async (like, alpha, format) => {
  const picture = painting(128, 64, { alphaAt: ALPHAS[alpha] });
  const { bytes, ...converted } = await encode(picture, like);
  expect(converted).toMatchObject({ format });
  expect(decibels(picture.rgba, readBlp(bytes, 0))).toBeGreaterThan(35);
  expect(decibels(mipChain(picture)[1].rgba, readBlp(bytes, 1))).toBeGreaterThan(30);
  expect(await decodeAs('picture', bytes, 'blp', { mipLevel: 7 })).toMatchObject({
    width: 1,
    height: 1,
    mipCount: 8,
  });
});

describe.skipIf(lacksProgram('convert'))('ImageMagick', () => {
  test.each([
    ['dxt1.dds', 'none', 'DDS DXT1', 35],
    ['dxt1.dds', 'shades', 'DDS DXT5', 35],
    ['565.dds', 'none', 'DDS 16-bit', 35],
    ['new tga.tga', 'shades', 'TGA 32-bit', Infinity],
    ['bottomUp.tga', 'none', 'TGA 24-bit', Infinity],
    ['runs.tga', 'holes', 'TGA 32-bit, RLE', Infinity],
    ['rgb.pcx', 'none', 'PCX 24-bit', Infinity],
    ['new pcx.pcx', 'none', 'PCX 8-bit paletted', 35],
  ])('decodes a picture like %s, with alpha: %s', async (like, alpha, format, least) => {
    const picture = painting(like.endsWith('dds') ? 100 : 99, 60, { alphaAt: ALPHAS[alpha] });
    const converted = await encode(picture, like);
    expect(converted.format).toBe(format);
    expect(decibels(picture.rgba, magick(converted.bytes, extensionOf(like)))).toBeGreaterThanOrEqual(least);
  });

  test.each([
    ['PNG8', []],
    ['PNG64', ['-interlace', 'PNG']],
    ['PNG', ['-colorspace', 'Gray', '-depth', '8']],
    ['PNG', ['-alpha', 'off', '-monochrome', '-interlace', 'PNG']],
    ['PNG', ['-colors', '11', '-interlace', 'PNG']],
    ['PNG24', []],
  ])('and we read its %s %j alike', async (kind, options) => {
    const { rgba } = painting(13, 9, { alphaAt: ALPHAS.holes });
    const png = execFileSync('convert', ['-size', '13x9', '-depth', '8', 'rgba:-', ...options, `${kind}:-`], {
      input: rgba,
    });
    expect(decibels(magick(png, 'png'), (await decodeAs('picture', png, 'png')).rgba)).toBeGreaterThan(50);
  });
});

test('what a format cannot hold, and what a game would refuse, is said', async () => {
  const said = async (like, width = 8) => {
    const { losses, bytes } = await encode(painting(width, 8, { alphaAt: ALPHAS.shades }), like);
    const findings = await (await openSample(bytes, like)).check(async () => undefined);
    return [...losses, ...findings.map(({ problem }) => problem)].map(({ wording }) => wording[0]).join();
  };
  expect(await said('bottomUp.tga')).toContain('Transparency is lost');
  expect(await said('dxt3.blp')).toContain('Transparency is rounded');
  expect(await said('alpha0.blp')).toContain('The format changes');
  expect(await said('alpha8.blp', 12)).toContain('no power of two');
  expect(await said('dx10.dds', 6)).toContain('multiples of 4');
  expect(await said('alpha8.blp')).toBe('');
});

test('a sound gets the channels of the original, in a plain header', async () => {
  const file = await openSample(assetFixture('ima.wav'), 'a.wav');
  const channels = [Float32Array.of(1, 0.5, -1), Float32Array.of(1, 0, -1)];
  const { bytes, losses } = await (
    await file.format()
  ).importFrom.sound({ sampleRate: 8000, channels }, file.bytes);
  expect([...new Int16Array(bytes.buffer, 44)]).toEqual([32767, 8192, -32768]);
  expect([bytes[22], losses.length]).toEqual([1, 1]);
});

test.skipIf(lacksShared)(
  'a real TGA or PCX keeps its format and pixels, and a real texture its format',
  async () => {
    const names = ['tga', 'pcx', 'dds'].flatMap((type) =>
      readdirSync(sharedPath('corpus/assets', type)).flatMap((name) =>
        name.endsWith(type) ? `${type}/${name}` : [],
      ),
    );
    expect(names.length).toBeGreaterThanOrEqual(28);
    for (const name of names) {
      const [original, type] = [
        new Uint8Array(readFileSync(sharedPath('corpus/assets', name))),
        extensionOf(name),
      ];
      const before = await decodeAs('picture', original, type);
      const after = await decodeAs('picture', (await encode(before, name, original)).bytes, type);
      expect(after.format, name).toBe(before.format);
      expect(decibels(before.rgba, after.rgba), name).toBeGreaterThanOrEqual(type === 'dds' ? 35 : Infinity);
    }
  },
  30_000,
);
