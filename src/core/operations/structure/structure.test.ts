import { describe, expect, test } from 'vitest';
import { corpusArchives } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { buildHashedGdf } from '../../containers/gdf-hashed/fixtures';
import { buildIndexedGdf } from '../../containers/gdf-indexed/fixtures';
import { buildMpq, mapPrefix } from '../../containers/mpq/fixtures';
import { mpqHash } from '../../containers/shared/storm/fixtures';
import { openInWorkspace } from '../../workspace/fixtures';
import { english } from '../info/info';

const [LAYOUT, HEADER, NAMES, BLOCKS] = [0, 1, 2, 3];
const files = ['a.txt', 'b.txt', 'c.txt'].map((name) => ({ name, data: name.repeat(4) }));

async function structureOf(bytes) {
  const { call } = await openInWorkspace(bytes);
  const rows = async (table, choice = 'all') =>
    (await call('structureRows', { table, choice, from: 0, count: 1e6 })).rows;
  return {
    call,
    rows,
    lines: async (...wanted) =>
      (await rows(...wanted)).map(({ cells, file, oddities }) =>
        [...cells.map(english), file?.path ?? [], oddities].flat().join(' '),
      ),
    noteAt: async (offset) => (await call('annotate', { offset, length: 1 })).at(-1),
  };
}

const mpq = (fixture) => structureOf(buildMpq({ files, listfile: false, slotCount: 8, ...fixture }));

test('the layout has each part and block in its place, and the header each field', async () => {
  const { lines } = await mpq({ prefix: mapPrefix('Isle'), suffix: Uint8Array.of(1, 2) });
  expect((await lines(LAYOUT)).map((line) => line.replace(/ \(unnamed.*/, ''))).toEqual([
    '0x0 512 Map prefix',
    '0x200 32 Header',
    '0x220 20 Block 0',
    '0x234 20 Block 1',
    '0x248 20 Block 2',
    '0x25C 128 Hash table',
    '0x2DC 48 Block table',
    '0x30C 2 Nothing that the tables know of gap',
  ]);
  expect(await lines(HEADER)).toEqual(
    expect.arrayContaining([
      '0x8 Map prefix Title in map lists Isle',
      '0x200 Header Magic MPQ\\x1a',
      '0x210 Header Hash table: offset 92 (0x5C)',
    ]),
  );
});

test('a row leads to its record and its data, and a byte of a table has its decrypted value', async () => {
  const bytes = buildMpq({ files });
  const { rows, noteAt } = await structureOf(bytes);
  const { record, data } = (await rows(NAMES, 'used')).find(({ file }) => file.path === 'b.txt');
  expect(Buffer.from(bytes).toString('latin1', data.offset, data.offset + data.length)).toBe(files[1].data);
  const note = await noteAt(record.offset + 5);
  expect([english(note.label), parseInt(note.value, 16), note.file.path]).toEqual([
    expect.stringMatching(/^Hash table › row \d+ › Hash B$/),
    mpqHash('b.txt', 2),
    'b.txt',
  ]);
});

test('a block’s flags are said in words', async () => {
  const { lines } = await mpq({ editBlocks: (blocks) => (blocks[0].flags = 0x81030000) });
  expect((await lines(BLOCKS))[0]).toContain('81030000 · encrypted · adjusted key · one unit');
});

test('gaps, overlaps, decoys and false sizes are marked', async () => {
  const { rows, noteAt } = await mpq({
    editBlocks(blocks) {
      blocks[1].offset -= 5;
      blocks[2].storedSize = 1e9;
    },
    editSlots: (slots) =>
      Object.assign(
        slots.find(({ block }) => block === 0xffffffff),
        { block: 77 },
      ),
  });
  const odditiesOf = async (table) => (await rows(table, 'odd')).map(({ oddities }) => oddities.join());
  expect(await odditiesOf(LAYOUT)).toEqual(['overlap', 'gap', 'pastEnd']);
  expect(await odditiesOf(BLOCKS)).toEqual(['overlap', 'overlap', 'pastEnd']);
  expect(await odditiesOf(NAMES)).toContain('decoy');
  expect(english((await noteAt(50)).label)).toBe('Block 1, over Block 0');
});

test.for([
  ['hashed GDF', () => buildHashedGdf({ files })],
  ['indexed GDF', () => buildIndexedGdf({ files })],
  ['HET and BET', () => buildMpq({ files, version: 4, tables: 'extended' })],
  ['compressed tables', () => buildMpq({ files, version: 2, slotCount: 64, compressTables: true })],
])('%s: the rows lead to the files, and none is odd', async ([, build]) => {
  const { rows } = await structureOf(build());
  expect((await rows(NAMES, 'used')).map(({ file }) => file.path)).toEqual(
    expect.arrayContaining(['a.txt', 'b.txt', 'c.txt']),
  );
  expect(await rows(NAMES, 'odd')).toEqual([]);
});

describe('a search for a name', () => {
  const trace = async (fixture, name) => (await mpq(fixture)).call('traceName', { name });
  const home = mpqHash('a.txt', 0) % 8;
  const alone = { files: [files[0]] };
  const moveBy = (steps, left) => (slots) => {
    slots[(home + steps) % 8] = { ...slots[home] };
    Object.assign(slots[home], left);
  };

  test('has the three hashes, and goes on past a deleted slot to a free one', async () => {
    const found = await trace({ ...alone, editSlots: moveBy(1, { block: 0xfffffffe }) }, 'A.TXT');
    expect(found.hashes.map(({ value }) => parseInt(value, 16))).toEqual(
      [0, 1, 2].map((row) => mpqHash('a.txt', row)),
    );
    expect(found.probes.map(({ outcome }) => outcome)).toEqual(['deleted', 'match', 'free']);
    expect(found).toMatchObject({ home, taken: (home + 1) % 8, stop: 'free', isOutOfReach: false });
  });

  test('says when a free slot hides the name from the game', async () => {
    const fixture = { ...alone, listfile: true, editSlots: moveBy(4, { block: 0xffffffff }) };
    expect(await trace(fixture, 'a.txt')).toMatchObject({ probeCount: 1, isOutOfReach: true });
    expect((await (await mpq(fixture)).lines(NAMES, 'odd')).join()).toMatch(/a\.txt unreachable/);
  });

  test('goes once round a full table, and keeps only its first probes', async () => {
    const many = Array.from({ length: 256 }, (_, at) => ({ name: `${at}`, data: 'x' }));
    const found = await trace({ files: many, slotCount: 256 }, 'missing');
    expect([found.stop, found.probeCount, found.probes.length, found.taken]).toEqual([
      'wholeTable',
      256,
      100,
      undefined,
    ]);
  });

  test('works in HET and in a GDF, and is not made for a pattern', async () => {
    expect((await trace({ version: 4, tables: 'extended' }, 'b.txt')).taken).toBeDefined();
    expect(await trace({}, '{a,b}.txt')).toBeUndefined();
    const { call } = await structureOf(buildHashedGdf({ files }));
    expect((await call('traceName', { name: '界.xml' })).bytes).toBe('BD E7 2E 78 6D 6C');
    expect((await call('traceName', { name: 'c.txt' })).taken).toBeDefined();
  });
});

test.skipIf(lacksShared).for([...corpusArchives('mpq'), ...corpusArchives('gdf')])(
  '$name: the layout covers every byte once, and the search reaches its names',
  async ({ bytes }) => {
    const { rows, call } = await structureOf(bytes);
    const layout = await rows(LAYOUT);
    expect(layout.reduce((end, { data }) => (data.offset === end ? end + data.length : NaN), 0)).toBe(
      bytes.length,
    );
    const named = layout.find(({ file }) => file && !file.path.startsWith('(unnamed)'));
    if (named) expect((await call('traceName', { name: named.file.path }))?.isOutOfReach).not.toBe(true);
  },
);
