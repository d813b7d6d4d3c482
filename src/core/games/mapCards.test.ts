import { expect, test } from 'vitest';
import { pack, u16, u32 } from '../../testing/bytes';
import { assetFixture } from '../../testing/files';
import { loadEncoding } from '../base/text';
import { chkSection, chkStrings } from '../filetypes/chk/fixtures';
import { w3i } from '../filetypes/w3i/fixtures';
import { readMapInfo } from './fixtures';

const read = (files) => readMapInfo(async (name) => files[name]);
const readChk = (...parts) => read({ 'staredit\\scenario.chk': pack(assetFixture('scenario.chk'), parts) });

test('an archive that is no map gives nothing', async () => {
  expect(await read({})).toBeUndefined();
});

test.each([18, 25, 28, 31, 32, 33])('w3i version %i is read', async (version) => {
  expect(
    await read({ 'war3map.w3i': w3i(version), 'war3map.wts': assetFixture('strings.wts') }),
  ).toMatchObject({
    title: 'Isle',
    author: 'Ann',
    description: 'One\nTwo',
    mapSize: '52 × 84',
    players: ['Red, human, Orc', 'Foe, computer'],
    notes: [],
  });
});

test('damaged parts leave the rest of a map readable', async () => {
  const info = await read({
    'war3map.w3i': w3i(25).subarray(0, -44),
    'war3mapMap.blp': pack('junk'),
    'war3mapPreview.tga': assetFixture('runs.tga'),
  });
  expect(info).toMatchObject({ author: 'Ann', players: [], minimap: { width: 3 } });
  expect(info.notes.map(({ code }) => code)).toEqual(['endsEarly', 'notThisFormat']);
});

test('a campaign is read', async () => {
  const info = await read({ 'war3campaign.w3f': assetFixture('campaign.w3f') });
  expect(info).toMatchObject({ title: 'Saga', author: 'Ann', description: 'Long' });
});

test('a StarCraft map is read', async () => {
  expect(await readChk()).toMatchObject({
    title: 'Big Game',
    description: 'One\nTwo',
    mapSize: '64 × 96',
    players: ['Player 1, human', 'Player 3, computer, Protoss'],
  });
});

test.each([
  ['a section of the wrong size', chkSection('SPRP', u16(2, 2, 2)), 'Big Game'],
  ['a short decoy over the strings', chkSection('STR ', 1), 'Big Game'],
  ['a jump that loops', pack('JUNK', u32(-8)), 'Big Game'],
  ['a length past the end', pack('STR ', u32(1e9), 1, 2, 3, 4), 'Big Game'],
  [
    'a section hidden behind a jump',
    pack(chkSection('JUNK', chkSection('SPRP', u16(2, 1))), 'JUMP', u32(-20)),
    'One\nTwo',
  ],
  ['extended strings', chkStrings('STRx', 'Wide'), 'Wide'],
])('a protected map may have %s', async (_, added, title) => {
  expect((await readChk(added)).title).toBe(title);
});

test('a short Korean title is told by the other strings', async () => {
  const texts = ['입구', '', '이 지도는 여러 사람이 함께 하는 게임입니다. 재미있게 하시기 바랍니다.'];
  expect((await readChk(chkStrings('STR ', ...texts.map((await loadEncoding('euc-kr')).encode)))).title).toBe(
    '입구',
  );
});
