import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksProgram, withTempFolder } from '../../../testing/environment';
import { wordyBytes } from '../../../testing/random';
import { contentsOf } from '../../../testing/saving';
import {
  applied,
  archiveOf,
  diff,
  folderOfMod,
  open,
  readFolder,
  readZipped,
  SAMPLE,
  zipOf,
} from './fixtures';

const MANIFEST = 'reliquary-mod.json';
const PETS = 'tables/pets.tsv.jsonl';
const sampleFolder = async () => folderOfMod(await readZipped(SAMPLE.zip));

async function expectModded(mod) {
  const result = await applied(SAMPLE.original, [mod]);
  const inner = await result.inner('One.w3x');
  const [ours, theirs] = [await result.contents(), await contentsOf(archiveOf(SAMPLE.modded))];
  expect({ ...ours, 'One.w3x': await inner.contents() }).toEqual({
    ...theirs,
    'war3campaign.imp': expect.stringContaining('added.bin'),
    'One.w3x': await contentsOf(SAMPLE.modded['One.w3x']),
  });
  expect(inner.opened.newTitle).toBe('Eins');
}

test('a mod of version 1 still applies', async () => {
  await expectModded(await readZipped(SAMPLE.zip));
});

test('its folder applies too: one level down, with a byte order mark, other line ends and an author’s notes', async () => {
  const saved = Object.entries(await sampleFolder()).map(([path, data]) => [
    `repo-main\\${path.toUpperCase()}`,
    /json/.test(path)
      ? `\ufeff${String(data).replace('{', '{"note":1,').replaceAll('\n', '\r\n\r\n')}`
      : data,
  ]);
  await expectModded(await readFolder({ ...Object.fromEntries(saved), 'repo-main/README.md': 'Hello' }));
});

test('the same archives give the same zip', async () => {
  const zip = async () => zipOf(await open({}), await diff(SAMPLE.original, SAMPLE.modded));
  expect(await zip()).toEqual(await zip());
});

test.skipIf(lacksProgram('unzip'))('unzip reads a file that was packed in pieces', async () => {
  const large = wordyBytes(5 * 2 ** 20);
  const zip = await zipOf(await open({}), await diff({ 'a.bin': 'a' }, { 'a.bin': large, 'empty.bin': '' }));
  await withTempFolder((folder) => {
    writeFileSync(join(folder, 'a.zip'), zip);
    execFileSync('unzip', ['-tq', 'a.zip'], { cwd: folder });
    expect(
      execFileSync('unzip', ['-p', 'a.zip', 'files/a.bin'], { cwd: folder, maxBuffer: 2 ** 24 }).equals(
        large,
      ),
    ).toBe(true);
  });
});

test.for([
  ['a newer version', MANIFEST, '"version": 1', '"version": 2', 'needs a newer Reliquary'],
  [
    'a path that leaves the archive',
    MANIFEST,
    '"path":"added.bin"',
    '"path":"../added.bin"',
    'cannot hold ".."',
  ],
  ['one of the archive’s own records', MANIFEST, '"path":"added.bin"', '"path":"(listfile)"', 'own records'],
  ['a file outside the mod', MANIFEST, 'files/added.bin', '../added.bin', 'lacks its file ../added.bin'],
  ['one file for two entries', MANIFEST, 'exact/loose.tsv', 'files/added.bin', 'uses it twice'],
  [
    'an inner archive that is the mod itself',
    MANIFEST,
    '"inner":"inner/One.w3x"',
    '"inner":"."',
    'uses it twice',
  ],
  [
    'one path twice',
    MANIFEST,
    '"path":"voice.bin","locale":1031',
    '"path":"ADDED.bin"',
    'lists ADDED.bin twice',
  ],
  [
    'two things for one file',
    MANIFEST,
    '"path":"added.bin"',
    '"path":"added.bin","delete":true',
    'exactly one of',
  ],
  ['Git’s marks of a conflict', PETS, '\n', '\n<<<<<<< HEAD\n', `${PETS}:2 is not valid JSON`],
  ['a number for a text', PETS, '"is":"11"', '"is":11', `${PETS}:1: “is”`],
  ['too many lines', PETS, '\n', '\n'.repeat(2_000_001), 'limit of 2,000,000 changes'],
])('%s is refused', async ([, path, old, replacement, message]) => {
  const folder = await sampleFolder();
  await expect(
    readFolder({ ...folder, [path]: String(folder[path]).replace(old, replacement) }),
  ).rejects.toThrow(message);
});

test('a folder with no mod or with two, and a zip that fails a checksum, are refused', async () => {
  await expect(readFolder({ 'a.txt': '' })).rejects.toThrow('no mod file');
  await expect(readFolder({ [`a/${MANIFEST}`]: '', [`b/${MANIFEST}`]: '' })).rejects.toThrow('several mods');
  const zip = Buffer.from(SAMPLE.zip);
  const CRC_BEFORE_NAME = 30;
  zip[zip.lastIndexOf('files/added.bin') - CRC_BEFORE_NAME] ^= 1;
  await expect(readZipped(zip)).rejects.toThrow('files/added.bin fails its checksum');
});
