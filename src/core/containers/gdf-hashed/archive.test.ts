import { expect, test } from 'vitest';
import { openBytes, readNamed } from '../../../testing/archives';
import { sha256 } from '../../../testing/corpus';
import { buildHashedGdf } from './fixtures';
import { hashesByName, outcomesByName, problemOf } from '../../../testing/inspect';
import { wordyBytes } from '../../../testing/random';

// The second byte of "功" is "\" in Big5; that of "乤" in GBK and of "兀" in Big5 is a small letter.
const files = [
  { name: '.\\Data/readme.TXT', data: wordyBytes(300) },
  { name: '資料\\功兀a.txt', data: wordyBytes(41, 2) },
  { name: 'empty', data: '' },
];

test.for([
  ['gbk', [...files, { name: '乤乗.txt', data: 'x' }]],
  ['big5', files],
])('names in %s are found, and the code page with them', async ([codePage, named]) => {
  const archive = await openBytes(buildHashedGdf({ files: named, codePage }));
  expect(await outcomesByName(archive)).toEqual(hashesByName(named));
  expect(archive).toMatchObject({ container: { id: 'gdf-hashed' }, codePage, oddities: [], faults: [] });
});

test('a name is found in any case and with either slash, in a full table too', async () => {
  const archive = await openBytes(buildHashedGdf({ files, slotCount: 4 }));
  expect(await readNamed(archive, 'data\\README.txt')).toEqual(files[0].data);
  expect(archive.find('absent')).toEqual([]);
});

test('a patched archive lists slots, not blocks, and keeps its unlisted files', async () => {
  const archive = await openBytes(
    buildHashedGdf({
      files: [
        { name: 'a', data: 'old', dead: true },
        { name: 'a', data: 'new' },
        { name: 'b', data: 'hidden' },
      ],
      listfile: ['a', 'deleted'],
      patchSteps: [':340', 'A a', ':341', 'D deleted'],
    }),
  );
  expect(await outcomesByName(archive)).toEqual({ a: sha256('new'), '?': sha256('hidden') });
  expect(archive.facts()).toContainEqual({ label: 'patchSteps', value: '340, 341' });
  expect(archive.oddities).toMatchObject([
    { code: 'oddDeadBlocks', values: { total: 1 } },
    { code: 'oddListedMissing', values: { total: 1 } },
  ]);
});

test('a bad block spoils only its own entry', async () => {
  const editTable = (name, bytes) => name === 'block' && bytes.writeUInt32LE(2 ** 31, 16);
  const bytes = buildHashedGdf({ files, editTable }).fill(9, 44, 45);
  expect(Object.values(await outcomesByName(await openBytes(bytes))).sort()).toEqual(
    ['badGdfBlock', 'entryOutside', sha256('')].sort(),
  );
});

test('a cut file says so, with both sizes, at every length', async () => {
  const whole = buildHashedGdf({ files });
  for (let found = 4; found < whole.length; found++) {
    const values = { expected: found < 44 ? 44 : whole.length, found };
    expect(await problemOf(openBytes(whole.subarray(0, found)))).toEqual({ code: 'cutShort', values });
  }
});

test('data that is cut off behind the tables is a fault', async () => {
  const editTable = (name, bytes) => name === 'block' && bytes.writeUInt32LE(9000, 8);
  const bytes = buildHashedGdf({ files, editTable, editHeader: (header) => header.writeUInt32LE(9048, 8) });
  const values = { expected: 9048, found: bytes.length };
  expect((await openBytes(bytes)).faults).toMatchObject([{ code: 'cutShort', values }]);
});
