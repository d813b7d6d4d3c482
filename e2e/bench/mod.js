/** Seeded inputs of any size for the measures of growth. They share nothing with the mix that extraction is timed on. */
import { encode } from 'fast-png';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { ROOT } from '../support/servers.js';
import { made, placed } from './archives.js';
import { KINDS, seeded, sound } from './data.js';
import { LIBRARY, reliquary } from './programs.js';

const ICON_FORMATS = ['blp1-jpeg', 'blp1-paletted', 'blp2-dxt'];
const DISTINCT = 300;
const fromCore = async (path) => (await runnerImport(join(ROOT, 'src/core', path))).module;

async function packed(name, files, format) {
  return made(name, async (path) => {
    const archive = await (await import(LIBRARY)).createArchive(format);
    await archive.importFiles(await files(), { asIs: true });
    await archive.saveTo(path);
  });
}

export const folderOf = (name, files) =>
  made(name, async (folder) => {
    for (const [path, bytes] of await files()) writeFileSync(placed(folder, path), bytes);
  });

/** Of 200 bytes to 100 KB, 16 KB on average. With `edition`, every tenth differs. */
export function modFiles(count, edition = 0) {
  const [random, kinds] = [seeded(7), [...KINDS, ['wav', sound]]];
  const contents = Array.from({ length: DISTINCT }, (_, index) =>
    kinds[index % kinds.length][1](Math.floor(200 * 500 ** random()), random),
  );
  return Array.from({ length: count }, (_, index) => [
    `地图${index % 7}/Set ${Math.floor(index / 40)}/item_${index}.${kinds[index % kinds.length][0].replace('blp', 'dat')}`,
    contents[(index + (index % 10 ? 0 : edition * kinds.length)) % DISTINCT],
  ]);
}

export const modArchive = (count, edition = 0) =>
  packed(`mod-${count}-${edition}.mpq`, () => modFiles(count, edition), 'wow2');

export const compressedGdf = (count) =>
  made(`mod-${count}.gdf`, async (path) => {
    const { buildIndexedGdf } = await fromCore('containers/gdf-indexed/fixtures.ts');
    const files = modFiles(count).map(([name, data]) => ({ name, data, stream: 'zlib' }));
    writeFileSync(path, buildIndexedGdf({ files }));
  });

async function paintings(count, seed) {
  const { painting } = await fromCore('filetypes/shared/pixels/painting.fixtures.ts');
  const pngs = Array.from({ length: Math.min(count, DISTINCT) }, (_, index) =>
    encode({ width: 64, height: 64, data: painting(64, 64, { seed: seed + index }).rgba }),
  );
  return Array.from({ length: count }, (_, index) => [`Icons/BTN${index}.png`, pngs[index % DISTINCT]]);
}

/** An archive of 64 × 64 icons in each kind of BLP, and a folder with another PNG for each. */
export async function icons(count) {
  async function blps() {
    const archive = await (await import(LIBRARY)).createArchive('warcraft3');
    const kinds = [];
    for (const [index, [, png]] of (await paintings(10 * ICON_FORMATS.length, 0)).entries()) {
      await archive.writePicture('a.blp', png, { format: ICON_FORMATS[index % ICON_FORMATS.length] });
      kinds.push(await archive.read('a.blp'));
    }
    return Array.from({ length: count }, (_, index) => [
      `Icons/BTN${index}.blp`,
      kinds[index % kinds.length],
    ]);
  }
  return {
    archive: await packed(`icons-${count}.mpq`, blps, 'warcraft3'),
    folder: await folderOf(`icons-${count}`, () => paintings(count, 1000)),
  };
}

/** A tab-separated table of 250 columns, half of its cells empty. */
export async function tableArchive(rows) {
  const random = seeded(8);
  const cell = () => (random() < 0.5 ? '' : random() < 0.9 ? Math.floor(random() * 5000) : 'swing');
  const line = (first, rest) => [first, ...Array.from({ length: 249 }, rest)].join('\t');
  const text = () => [
    line('name', (_, column) => `stat${column}`),
    ...Array.from({ length: rows }, (_, row) => line(`item ${row}`, cell)),
  ];
  const folder = await folderOf(`table-${rows}`, () => [['items.txt', text().join('\r\n')]]);
  return made(`table-${rows}.mpq`, (path) => reliquary('pack', '-i', folder, '-o', path, '--format', 'wow2'));
}
