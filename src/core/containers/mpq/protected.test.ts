import { describe, expect, test, vi } from 'vitest';
import { openBytes, readNamed } from '../../../testing/archives';
import { sha256 } from '../../../testing/corpus';
import { codesOf, hashesByName, outcomesByName } from '../../../testing/inspect';
import { words } from '../shared/storm/fixtures';
import { buildMpq, layOutMpq, mapPrefix, userDataPrefix } from './fixtures';
import { FREE_SLOT } from './tables.fixtures';
import { wordyBytes } from '../../../testing/random';
import { listedEntries } from '../../contracts/archive';
import { applyName } from '../shared/naming';
import { concatBytes } from '../../base/bytes';
import { contentsOf, Draft } from '../../../testing/saving';
import { mergeArchives } from '../../operations/merge/merge';
import { SlotTable } from './tables';

const script = { name: 'war3map.j', data: wordyBytes(9000), codec: 'zlib', encrypted: true };
const files = [script, { name: 'war3map.w3e', data: wordyBytes(50, 2) }];

async function expectReadable(bytes, ...oddities) {
  const archive = await openBytes(bytes);
  expect(await outcomesByName(archive)).toEqual(hashesByName(files));
  expect(archive.faults).toEqual([]);
  expect(codesOf(archive.oddities)).toEqual(expect.arrayContaining(oddities));
}

describe.for([
  ['behind HM3W', mapPrefix()],
  ['without a prefix', new Uint8Array()],
])('a map %s', ([, prefix]) => {
  test.for([
    ['oddHeaderSize', 4, [0x6d9e4b86]],
    ['oddArchiveSize', 8, [0xfffffff0]],
    ['oddArchiveSize', 8, [0]],
    ['oddVersion', 12, [0x30000 | 0xbeef]],
    ['oddVersion', 4, [208, 0x7fffffff, 0x30003]],
    ['oddVersion', 4, [44, 1, 0x30001]],
    ['oddShift', 12, [0x5a030000]],
    ['oddTableCounts', 24, [0xf0000008, 0x10000003]],
    ['oddTablePastEnd', 28, [0x0fffffff]],
  ])('opens despite %s (at byte %i)', async ([oddity, at, values]) => {
    const editHeader = (header) => header.set(words(...values), at);
    await expectReadable(buildMpq({ files, prefix, editHeader }), oddity);
  });
});

test('headers whose tables lie outside are decoys', async () => {
  const decoy = Buffer.concat([Buffer.from('MPQ\x1a'), words(32, 99, 0, 2 ** 30, 2 ** 30, 16, 16)], 512);
  const prefix = concatBytes([mapPrefix(), ...new Array(100).fill(decoy)]);
  await expectReadable(buildMpq({ files, prefix }), 'oddDecoyHeaders');
});

test('Warcraft III does not follow user data', async () => {
  const other = Buffer.concat([buildMpq({ files: [{ name: 'other' }], version: 2 })], 1024);
  const userData = Buffer.from(userDataPrefix().subarray(0, 512));
  const map = buildMpq({ files });
  userData.writeUInt32LE(512 + map.length, 8);
  await expectReadable(concatBytes([mapPrefix(), userData, map, other]));
});

test('offsets wrap, so tables and blocks may lie before the header', async () => {
  const shift = 8192;
  const editBlocks = (blocks) => blocks.forEach((block) => (block.offset -= shift));
  const editHeader = (header) =>
    [16, 20].forEach((at) => header.writeInt32LE(header.readInt32LE(at) - shift, at));
  const moved = buildMpq({ files, editBlocks, editHeader });
  const bytes = Buffer.concat([moved], shift + 32).fill(0, 0, 32);
  bytes.set(moved.subarray(0, 32), shift);
  await expectReadable(bytes, 'oddTableBeforeHeader');
});

test('sectors may lie before their offset table', async () => {
  const plain = { ...script, encrypted: false };
  const { stored, offset } = layOutMpq({ files: [plain] }).blocks[0];
  const table = words(...[0, 4, 8, 12].map((at) => stored.readUInt32LE(at) - stored.length));
  const editBlocks = ([block]) => (block.offset = offset + stored.length);
  const archive = await openBytes(buildMpq({ files: [plain, { name: 'table', data: table }], editBlocks }));
  expect(sha256(await readNamed(archive, script.name))).toBe(sha256(script.data));
});

test('block indexes keep 28 bits, and stored sizes and the one-unit and patch flags are ignored', async () => {
  const editSlots = (slots) => slots.forEach((slot) => slot.block < 9 && (slot.block += 0x40000000));
  const editBlocks = (blocks) => blocks.forEach((block) => (block.storedSize = 0xffffffff));
  const flagged = files.map((file) => ({ ...file, flags: 0x1100000 }));
  await expectReadable(buildMpq({ files: flagged, editSlots, editBlocks }));
});

test('a map whose one-unit flag is true is still read', async () => {
  await expectReadable(buildMpq({ files: files.map((file) => ({ ...file, oneUnit: true })) }));
});

test('StarCraft ignores the delete flag', async () => {
  const scenario = { name: 'staredit\\scenario.chk', data: 'VER ', deletion: true };
  const archive = await openBytes(buildMpq({ files: [scenario], listfile: false }));
  expect(archive).toMatchObject({
    game: { id: 'starcraft' },
    entries: [{ name: scenario.name, role: 'file' }],
  });
});

test.for([mapPrefix(), undefined])(
  'a file with the delete flag is read when it is opened alone (%#)',
  async (prefix) => {
    const flagged = [{ name: 'a.galaxy', data: 'script', deletion: true }];
    const archive = await openBytes(buildMpq({ files: flagged, prefix, version: prefix ? 1 : 4 }));
    expect(archive.find('a.galaxy')[0].role).toBe('file');
    expect(await outcomesByName(archive)).toEqual(hashesByName(flagged));
    const under = await openBytes(buildMpq({ files: [{ name: 'a.galaxy', data: 'old' }] }));
    expect(mergeArchives([under, archive]).some(({ path }) => path === 'a.galaxy')).toBe(Boolean(prefix));
  },
);

test.for([0, 1, 2])('empty sector %i of a map is zeros', async (empty) => {
  const editSectors = (sectors) => (sectors[empty] = Buffer.alloc(0));
  const archive = await openBytes(buildMpq({ files: [{ ...script, editSectors }] }));
  const expected = Uint8Array.from(script.data).fill(0, empty * 4096, (empty + 1) * 4096);
  expect(sha256(await readNamed(archive, script.name))).toBe(sha256(expected));
});

test('a version 4 header that fails its MD5 is passed over', async () => {
  const decoy = Buffer.concat([buildMpq({ files: [{ name: 'decoy' }], version: 4 })], 1024);
  decoy[0xc0] ^= 1;
  await expectReadable(buildMpq({ files, version: 4, prefix: decoy }), 'oddDecoyHeaders');
});

describe.for([3, 4])('version %i with both pairs of tables', (version) => {
  test.for([
    ['the hash table among the data', 16, 0xd2],
    ['the block table among the data', 20, 0xd6],
    ['the hash table outside the file', 16, 2 ** 30],
    ['HET outside the file', 60, 2 ** 30],
  ])('opens and saves with %s', async ([, at, offset]) => {
    const editHeader = (header) => header.writeUInt32LE(offset, at);
    const bytes = buildMpq({ files, version, tables: 'both', editHeader });
    await expectReadable(bytes, 'junkTablePlaces');
    const draft = await Draft.of(bytes);
    await draft.add('new', 'x');
    expect(Object.keys(await contentsOf(await draft.save())).sort()).toEqual([
      'new',
      'war3map.j',
      'war3map.w3e',
    ]);
  });

  test('opens by HET and BET where the hash table is damaged, and says so', async () => {
    const fixture = { files, version, tables: 'both' };
    const bytes = buildMpq(fixture);
    bytes[layOutMpq(fixture).tables.hash.offset] ^= 1;
    const archive = await openBytes(bytes);
    expect(await outcomesByName(archive)).toEqual(hashesByName(files));
    expect(archive.faults).not.toEqual([]);
  });
});

test('junk in the free slots of a map is no damage, even beside dead space', async () => {
  const editSlots = (slots) => slots.forEach((slot) => slot.block > 9 && (slot.block = 0x123456));
  const spaced = [files[0], { ...files[1], offset: 20_000 }];
  await expectReadable(buildMpq({ files: spaced, editSlots, slotCount: 64 }), 'oddJunkSlots');
});

describe('among slots of one name', () => {
  const winner = async (versions, options) => {
    const named = versions.map((version, index) => ({ name: 'war3map.j', data: `${index}`, ...version }));
    const archive = await openBytes(buildMpq({ files: named, listfile: false, ...options }));
    return Number(Buffer.from(await readNamed(archive, 'war3map.j')));
  };

  test.for([4, 8])('the last neutral one wins, in a table of %i', async (slotCount) => {
    expect(await winner([{}, {}, { locale: 0x409 }, { platform: 1 }], { slotCount })).toBe(1);
  });

  test('the first wins where none is neutral', async () => {
    expect(await winner([{ locale: 0x412 }, { locale: 0x409 }])).toBe(0);
  });

  test.for([
    ['a never-used slot ends the search', FREE_SLOT.block, 0],
    ['a deleted slot does not', 0xfffffffe, 2],
  ])('%s', async ([, block, expected]) => {
    const editSlots = (slots) => (slots.find((slot) => slot.block === 1).block = block);
    expect(await winner([{}, {}, {}], { editSlots })).toBe(expected);
  });
});

test('30,000 decoy slots on a few blocks do not crowd the listing', async () => {
  const decoys = Array.from({ length: 30_000 }, (_, index) => ({
    name: `fake${index}`,
    block: index % 5,
    listed: false,
  }));
  const junk = { name: 'scripts\\war3map.j', data: 'junk' };
  const archive = await openBytes(buildMpq({ files: [...files, junk, ...decoys], prefix: mapPrefix() }));
  expect(await outcomesByName(archive)).toEqual(hashesByName([...files, junk]));
  expect(listedEntries(archive)).toHaveLength(4);
  expect(archive.oddities).toMatchObject([
    { code: 'oddJunkSlots', values: { total: 6000 } },
    { code: 'oddSharedBlocks', values: { total: 24_000 } },
  ]);
});

describe('the work of naming grows with the table, not with its square', () => {
  async function openWithFewSlotReads(fixture) {
    const bytes = buildMpq(fixture);
    let reads = 0;
    const { blockAt, at } = SlotTable.prototype;
    const counted = (method) =>
      function (index) {
        if (++reads > 100 * fixture.files.length) throw new Error('Too many reads of the hash table');
        return method.call(this, index);
      };
    Object.assign(SlotTable.prototype, { blockAt: counted(blockAt), at: counted(at) });
    try {
      return await openBytes(bytes);
    } finally {
      Object.assign(SlotTable.prototype, { blockAt, at });
    }
  }

  test('30,000 slots with one name, which the listfile repeats', async () => {
    const twins = Array.from({ length: 30_000 }, () => ({ name: script.name, block: 0 }));
    const archive = await openWithFewSlotReads({ files: [script, ...twins] });
    const matches = archive.find(script.name);
    expect(matches.filter((entry) => !entry.shadowed)).toHaveLength(1);
    expect(matches).toHaveLength(30_001);

    const visit = vi.fn();
    Object.defineProperty(matches.at(-1), 'rawName', { get: visit });
    applyName(archive, script.name, 'manual');
    expect(visit).not.toHaveBeenCalled();
  });

  test('a full table in which every name has two slots far from its home', async () => {
    const pairs = Array.from({ length: 8190 }, (_, index) => ({ name: `n${index >> 1}`, block: 0 }));
    const archive = await openWithFewSlotReads({
      files: [script, ...pairs],
      slotCount: 8192,
      editSlots: (slots) => slots.reverse(),
    });
    expect(archive.entries.filter((entry) => entry.shadowed)).toHaveLength(4095);
  });
});
