import { AreaTableRecord, ClientDb } from '@wowserhq/format';
import slkModule from 'mdx-m3-viewer-th/dist/cjs/parsers/slk/file';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { openBytes, readRef } from '../../../testing/archives';
import { corpusArchives } from '../../../testing/corpus';
import { filesBelow, lacksShared, sharedPath } from '../../../testing/environment';
import { openSample } from '../../../testing/files';
import { seededRandom } from '../../../testing/random';
import { toCsv } from '../../base/csv';
import { baseName } from '../../base/paths';
import { hasContent, itemContent, itemsOf } from '../../contracts/item';
import { withIds } from '../../filetypes/shared/tables/editRows';
import { exportCsv, importCsv } from './tableCsv';
import { modelOf, packTable, withEdit } from './tableModel';

const TABLE = /\.(tbl|dbc|slk|csv)$|(^|\/)(arr|dat)\/\w+\.dat$|excel\/\w+\.txt$/i;
const read = (path) => new Uint8Array(readFileSync(sharedPath('corpus', path)));
const looseFiles = () =>
  ['assets', 'data', 'gulong'].flatMap((folder) =>
    filesBelow(sharedPath('corpus', folder)).map((name) => `${folder}/${name}`),
  );
const definitions = () =>
  Object.fromEntries(
    looseFiles()
      .filter((path) => path.endsWith('.dbd'))
      .map((path) => [baseName(path), read(path)]),
  );
const trimmed = (rows) =>
  rows.map((cells) =>
    Array.from(cells ?? [])
      .join('|')
      .replace(/\|+$/, ''),
  );

function randomEdit({ header, rows, columns, refuses, appendOnly, details }, random) {
  const below = (limit) => Math.floor(random() * limit);
  const valueFor = ({ type: { kind, max } = { kind: 'text' } }) =>
    kind === 'text'
      ? ['', `t${below(99)} a,b`, String(below(999)), 'TRUE'][below(4)]
      : kind === 'float'
        ? String(below(999) / 8)
        : String(below(max));
  const cells = Array.from({ length: 8 }, () => ({ row: below(rows.length), column: below(header.length) }))
    .filter(
      ({ row, column }) =>
        !columns[column].readOnly && !columns[column].isId && !details?.[row][column]?.readOnly,
    )
    .map((cell) => ({ ...cell, text: valueFor(columns[cell.column]) }));
  if (refuses) return { cells };
  const place = () => (appendOnly ? rows.length : below(rows.length + 1));
  const insert = [{ before: place() }, { before: place(), copyOf: below(rows.length) }];
  return { cells, insert, remove: [appendOnly ? rows.length - 1 : below(rows.length)] };
}

/** Returns the bytes after some random edits, and the rows that the page would show for them. */
async function editAtRandom(bytes, path, files) {
  const first = await (await openSample(bytes, path, { files })).decode('table');
  const options = { files, encoding: first.encoding, ...first.reading };
  const random = seededRandom(bytes.length);
  let model = modelOf(packTable(first), packTable(first));
  for (let round = 0; round < 3; round++) {
    const rows = model.rows.map(({ cells }) => cells);
    const edit = withIds(first, randomEdit({ ...first, rows }, random), (column) =>
      rows.map((cells) => cells[column]),
    );
    model = withEdit(model, edit, [-2 * round, -2 * round - 1]);
    ({ bytes } = await (await openSample(bytes, path, options)).apply({ kind: 'table', ...edit }));
  }
  const rows = model.rows.map(({ cells }) => cells);
  expect(trimmed((await (await openSample(bytes, path, options)).decode('table')).rows), path).toEqual(
    trimmed(rows),
  );
  return { bytes, header: first.header, rows };
}

/** Looks a key up as the game does: from its hash, over no more slots than the header allows. */
function lookUp(bytes, key) {
  const file = Buffer.from(bytes);
  const textAt = (at) => file.toString('utf8', at, file.indexOf(0, at));
  let hash = 0n;
  for (const byte of Buffer.from(key)) {
    hash = (hash * 16n + BigInt(byte)) % 2n ** 32n;
    hash = (hash % 2n ** 28n) ^ ((hash >> 28n) << 4n);
  }
  for (let probe = 0; probe < file.readUInt32LE(13); probe++) {
    const slot = 21 + 2 * file.readUInt16LE(2) + 17 * ((Number(hash) + probe) % file.readUInt32LE(4));
    if (!file[slot]) break;
    if (textAt(file.readUInt32LE(slot + 7)) === key) return textAt(file.readUInt32LE(slot + 11));
  }
}

describe.skipIf(lacksShared)('real tables', () => {
  test(
    'each is written back byte for byte, and its own CSV changes nothing',
    { timeout: 120_000 },
    async () => {
      const tables = looseFiles()
        .filter((path) => TABLE.test(path))
        .map((path) => [path, read(path)]);
      for (const { bytes } of corpusArchives('mpq')) {
        const archive = await openBytes(bytes).catch(() => undefined);
        for (const item of archive ? itemsOf(archive) : [])
          if (hasContent(item) && TABLE.test(item.path))
            tables.push([item.path, await readRef(itemContent(item)).catch(() => undefined)]);
      }
      const formats = new Set();
      for (const [path, bytes] of tables.filter(([, content]) => content?.length > 0)) {
        const file = await openSample(bytes, path);
        if (!file.type?.views?.includes('table')) continue;
        const table = await file.decode('table');
        formats.add(table.format);
        expect(Buffer.compare((await file.apply({ kind: 'table' })).bytes, bytes), path).toBe(0);
        const packed = packTable(table);
        const reversed = exportCsv(packed, [...table.rows.keys()].reverse());
        for (const csv of [reversed, toCsv([table.header, ...table.rows])])
          expect(importCsv(packed, new TextEncoder().encode(csv)), path).toMatchObject({
            readings: [{ edit: { cells: [], insert: [] }, absent: [], refusals: [] }],
            unknown: [],
          });
      }
      expect([...formats].sort()).toEqual([
        'CSV',
        'Diablo II TBL',
        'SLK',
        'StarCraft DAT',
        'StarCraft TBL',
        'Tab-separated',
        'WDBC',
      ]);
    },
  );

  test(
    'after random edits each holds what the page shows, for other readers too',
    { timeout: 60_000 },
    async () => {
      const files = definitions();
      for (const path of looseFiles().filter((each) => TABLE.test(each))) {
        const { bytes, header, rows } = await editAtRandom(read(path), path, files);
        const text = new TextDecoder().decode(bytes);
        if (path.endsWith('.slk')) {
          const theirs = new (slkModule.default ?? slkModule)();
          theirs.load(text.replace(/^P;.*\n/gm, ''));
          expect(trimmed(Array.from(theirs.rows)), path).toEqual(trimmed([header, ...rows]));
        }
        if (path.endsWith('.csv')) {
          expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
          expect(trimmed(Papa.parse(text.trimEnd()).data), path).toEqual(trimmed([header, ...rows]));
        }
        if (path.endsWith('AreaTable.dbc')) {
          const { records } = new ClientDb(AreaTableRecord).load(bytes);
          expect(
            records.map(({ id, continentId, areaName }) => [`${id}`, `${continentId}`, areaName]),
          ).toEqual(rows.map((cells) => [cells[0], cells[1], cells[11]]));
        }
      }
    },
  );

  test('keys added to a Diablo II table are found by their hashes, as are the old ones', async () => {
    const file = await openSample(read('assets/d2/d2mod-CHI-patchstring.tbl'), 'patchstring.tbl');
    const { rows } = await file.decode('table');
    const added = Array.from({ length: rows.length }, (_, index) => [
      '',
      `my new key ${index}`,
      `ÿc4物品${index}`,
    ]);
    const insert = added.map(([, key, text]) => ({ before: rows.length, cells: { 1: key, 2: text } }));
    const { bytes } = await file.apply({ kind: 'table', insert });
    const firstTexts = new Map([...rows, ...added].reverse().map(([, key, text]) => [key, text]));
    expect([...firstTexts.keys()].map((key) => lookUp(bytes, key))).toEqual([...firstTexts.values()]);
  });

  test('every sample definition fits its table in both builds', async () => {
    const files = definitions();
    for (const path of looseFiles().filter((each) => each.startsWith('data/dbc/') && each.endsWith('.dbc'))) {
      const { layouts, header, rows } = await (await openSample(read(path), path, { files })).decode('table');
      // One layout can serve both.
      expect(['3.3.5.12340', path.split('/')[2]], path).toContain(layouts[0]);
      if (path.endsWith('/Map.dbc')) expect(rows[1][header.indexOf('Directory')]).toBe('Kalimdor');
    }
  });
});
