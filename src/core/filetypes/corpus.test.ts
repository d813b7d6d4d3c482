import { convertIndexedToRgb, decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openBytes, readNamed, readRef } from '../../testing/archives';
import { corpusArchives } from '../../testing/corpus';
import { decodeAsset } from '../../testing/decodeAsset';
import { filesBelow, lacksShared, sharedPath } from '../../testing/environment';
import { decodeAs, decodeEveryView } from '../../testing/files';
import { extensionOf } from '../base/paths';
import { hasContent, itemContent, itemsOf } from '../contracts/item';
import { hasMagic } from '../base/bytes';
import { detectExtension, SNIFF_BYTES } from './detect';

const read = (name) => new Uint8Array(readFileSync(sharedPath('corpus/assets', name)));
const samples = lacksShared
  ? []
  : filesBelow(sharedPath('corpus/assets')).filter((name) =>
      /\.(blp|dds|tga|pcx|dc6|dcc|grp|cel|cl2|pal|dat|pl2|tbl|dbc)$/.test(name),
    );

function readReference(name) {
  const png = decode(read(`${name}.png`));
  const data = png.palette ? convertIndexedToRgb(png) : png.data;
  const channels = data.length / png.width / png.height;
  return Uint8Array.from({ length: png.width * png.height * 4 }, (_, at) => {
    const start = (at >> 2) * channels;
    if (at % 4 < 3) return data[start + (channels < 3 ? 0 : at % 4)];
    return channels % 2 ? 255 : data[start + channels - 1];
  });
}

/** The most that any channel of any pixel may differ, out of 255. */
const Tolerance = {
  exact: 0,
  /** Rounding in the inverse transform. */
  jpeg: 1,
  /** The reference widens 5 and 6 bits with zeros, so its white is 248. */
  dxt: 7,
  /** The reference is the picture before it was compressed. */
  jpegSource: 32,
};

const REFERENCES = [
  ['blp/pillow-blp1_jpeg.blp', 'jpeg'],
  ['blp/war3net-VillageFallStonePath.blp', 'jpeg'],
  ['blp/war3net-map101.blp', 'jpeg'],
  ['blp/war3net-colorJpg75Mip8Blp1.blp', 'jpeg', 'blp/war3net-color'],
  ['blp/pillow-blp2_dxt1.blp', 'dxt'],
  ['blp/pillow-blp2_dxt1a.blp', 'dxt'],
  ['blp/pillow-blp2_raw.blp', 'exact'],
  ['blp/war3net-colorDxtMip8Blp2.blp', 'exact', 'blp/war3net-color'],
  ['blp/war3net-colorPalettedMip8Blp1.blp', 'exact', 'blp/war3net-color'],
  ['blp/war3net-colorPalettedMip8Blp2.blp', 'exact', 'blp/war3net-color'],
  ['blp/warcraftrs-test_simple_with_alpha.blp', 'exact', 'blp/warcraftrs-test_image_source'],
  ['blp/warcraftrs-test_rect_with_alpha.blp', 'exact', 'blp/warcraftrs-test_image_source_rect'],
  ['blp/warcraftrs-test_simple_jpg.blp', 'jpegSource', 'blp/warcraftrs-test_image_source'],
  [
    'blp/warcraftrs-test_rect_without_alpha.blp',
    'jpegSource',
    'blp/warcraftrs-test_image_source_rect_no_alpha',
  ],
  ...samples.filter((name) => /^(dds|tga).pillow/.test(name)).map((name) => [name, 'exact']),
].map(([name, kind, reference = name.replace(/(_[bt]l_r..)?\.\w+$/, '')]) => ({ name, kind, reference }));

describe.skipIf(lacksShared)('real assets', () => {
  test.each(samples)(
    '%s is told without its name, and decodes',
    async (name) => {
      const bytes = read(name);
      const extension = detectExtension(bytes.subarray(0, SNIFF_BYTES), bytes.length);
      // The one sample named as a CL2 holds CEL runs.
      expect(extension).toBe({ dat: 'pal', cl2: 'cel' }[name.slice(-3)] ?? name.slice(-3));
      await decodeAsset(bytes, `${name}.${extension}`);
    },
    30_000,
  );

  test.each(REFERENCES)('$name matches its reference ($kind)', async ({ name, kind, reference }) => {
    const { rgba } = await decodeAs('picture', read(name), name.slice(-3));
    const expected = readReference(reference);
    expect(rgba.length).toBe(expected.length);
    const worst = rgba.reduce((most, value, at) => Math.max(most, Math.abs(value - expected[at])), 0);
    expect(worst).toBeLessThanOrEqual(Tolerance[kind]);
  });

  test('every picture, sprite and sound inside the archives decodes', async () => {
    const [types, failures] = [new Set(), []];
    for (const { name, bytes } of corpusArchives('mpq')) {
      const archive = await openBytes(bytes);
      for (const item of itemsOf(archive).filter(hasContent)) {
        const content = await readRef(itemContent(item)).catch(() => []);
        if (content.length === 0) continue;
        const type = detectExtension(
          content.subarray(0, SNIFF_BYTES),
          content.length,
          extensionOf(item.path),
        );
        if (!/^(blp|tga|dds|pcx|dc6|dcc|wav)$/.test(type)) continue;
        types.add(type);
        const path = `${item.path}.${type}`;
        const firstLevel =
          hasMagic(content, 'BLP0') && (await readNamed(archive, item.path.replace(/blp$/i, 'b00')));
        await decodeEveryView(content, path, firstLevel ? { [`${item.path}.b00`]: firstLevel } : {}).catch(
          (error) => failures.push(`${name} ${item.path}: ${error}`),
        );
      }
    }
    expect(failures).toEqual([]);
    expect([...types].sort()).toEqual(['blp', 'dc6', 'dcc', 'pcx', 'tga', 'wav']);
  });

  test.each([
    ['d1/devilutionx-stash.cel', 320],
    ['d1/devilutionx-bird.cl2', 64],
  ])('%s is %i wide', async (name, width) => {
    const { directions } = await decodeAs('sprite', read(name), name.slice(-3));
    expect(new Set(directions.flat().map((frame) => frame.width))).toEqual(new Set([width]));
  });

  test.each([
    ['d2/d2mod-DEU-patchstring.tbl', 'Schläger'],
    ['dbc/patch5-Map.dbc', 'Kalimdor'],
  ])('%s holds %s', async (name, cell) => {
    expect((await decodeAs('table', read(name), name.slice(-3))).rows.flat()).toContain(cell);
  });
});
