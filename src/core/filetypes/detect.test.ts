import { expect, test } from 'vitest';
import { pack } from '../../testing/bytes';
import { assetFixture, assetFixtures } from '../../testing/files';
import { randomBytes } from '../../testing/random';
import { detectExtension, SNIFF_BYTES } from './detect';

const UNSIGNED = ['anim', 'wpe', 'w3i', 'w3f', 'w3u', 'w3a', 'imp'];
const detect = (bytes, name) => detectExtension(bytes.subarray(0, SNIFF_BYTES), bytes.length, name);

// Files of many kinds end in ".dat", so it is their paths that tell them.
test.each(assetFixtures.filter(({ extension }) => extension !== 'dat'))(
  '$name is told by its content, or failing that its name',
  ({ name, bytes, extension }) => {
    expect(detect(bytes, extension)).toBe(extension);
    const asText = /Strings\.txt$/.test(name) ? 'ini' : extension === 'csv' ? 'txt' : extension;
    expect(detect(bytes)).toBe(UNSIGNED.includes(extension) ? 'bin' : asText);
  },
);

test.each([
  ['function main takes nothing returns nothing\r\n', 'j'],
  ['local x = 1\n', 'lua'],
  ['<?xml version="1.0"?><a/>', 'xml'],
  ['<!DOCTYPE html>', 'html'],
  ['[Misc]\r\nGold=1\r\n', 'ini'],
  ['\xff\xfeh\0i\0', 'txt'],
  ['\xd6\xd0\xce\xc4\r\n', 'txt'],
  ['\xd6\xd0\xce\xc4', 'txt'],
  ['\xff'.repeat(2000), 'bin'],
  ['', 'bin'],
])('nameless text %# is told', (text, extension) => {
  expect(detect(pack(text))).toBe(extension);
});

test('content outranks a name, which breaks ties', () => {
  expect(detect(assetFixture('raw.blp'), 'tga')).toBe('blp');
  expect(detect(assetFixture('widths.cel'), 'cl2')).toBe('cel');
  expect(detect(pack('x = 1'), 'lua')).toBe('lua');
  expect(detect(pack('MPQ\x1a'), 'scx')).toBe('scx');
  expect(detect(randomBytes(500), 'txt')).toBe('bin');
});

test('noise is no format', () => {
  for (let seed = 0; seed < 500; seed++) expect(detect(randomBytes(2000, seed))).toBe('bin');
});
