import Chk from 'bw-chk';
import { expect, test } from 'vitest';
import { pack, u16, u32 } from '../../../testing/bytes';
import { lacksShared } from '../../../testing/environment';
import { assetFixture } from '../../../testing/files';
import { seededRandom } from '../../../testing/random';
import { loadEncoding } from '../../base/text';
import { corpusFiles, openAs, textsIn, utf8, withTexts } from '../shared/playerTexts/testing.fixtures';
import { chkSection, chkStrings, trigger } from './fixtures';
import { readScenarioTexts } from './scenarioTexts';

const PATH = 'staredit/scenario.chk';
const listed = async (bytes) =>
  Object.fromEntries((await textsIn(bytes, PATH)).texts.map(({ key, text }) => [key, text]));
const edited = async (bytes, changes) => (await withTexts(bytes, PATH, changes)).bytes;
const titled = (...strings) => pack(chkSection('SPRP', u16(1, 2)), chkStrings('STR ', ...strings));
const korean = (await loadEncoding('euc-kr')).encode;
const chinese = (await loadEncoding('gbk')).encode;

test('only what players read is listed, each string once', async () => {
  expect(await listed(assetFixture('triggers.chk'))).toEqual({
    title: 'Isle',
    description: '',
    'briefing1.1': 'Listen',
    'trigger1.1': 'Go!',
    'trigger1.3': 'horn.wav',
  });
  expect(await listed(assetFixture('scenario.chk'))).toEqual({
    title: '<3>Big <4>Game',
    description: 'One\nTwo',
  });
});

test('a text that had no string, or shared a sound’s, gets one of its own', async () => {
  const changes = { description: '<4>New\nline', 'trigger1.1': '走！', 'trigger1.3': 'Toot' };
  const bytes = await edited(assetFixture('triggers.chk'), changes);
  expect(await listed(bytes)).toMatchObject({ title: 'Isle', ...changes });
  const { table } = await readScenarioTexts(bytes);
  expect([table.stringAt(3), table.stringAt(6)]).toEqual([utf8('horn.wav'), utf8('\x04New\r\nline')]);
});

test.each([
  ['a short Korean title', [korean('빠른 무한'), ''], '빠른 무한', ''],
  ['UTF-8 beside Korean', [utf8('마린 키우기'), korean('마린을 키우세요')], '마린 키우기', '마린을 키우세요'],
  [
    'cuts inside a character',
    [utf8('마린 키').subarray(0, -1), korean('재미있는 게임').subarray(0, -1)],
    '마린 ',
    '재미있는 게',
  ],
  ['Western accents', ['Caf\xe9 du d\xe9sert', ''], 'Café du désert', ''],
  [
    'Chinese',
    [chinese('失落的神庙'), chinese('这是一张四个人的对战地图，请大家玩得开心。')],
    '失落的神庙',
    '这是一张四个人的对战地图，请大家玩得开心。',
  ],
])('it reads %s', async (_, strings, title, description) => {
  expect(await listed(titled(...strings))).toEqual({ title, description });
});

test('a text keeps its code page where it can', async () => {
  const bytes = await edited(titled(korean('입구'), korean('설명')), { title: '출구', description: '说明' });
  const { table } = await readScenarioTexts(bytes);
  expect([table.stringAt(1), table.stringAt(2)]).toEqual([korean('출구'), utf8('说明')]);
});

test('a full table is repacked, then refused', async () => {
  const bytes = await edited(titled('a'.repeat(40_000), 'b'.repeat(30_000)), { title: 'short' });
  expect(bytes.length).toBeLessThan(31_000);
  expect(await listed(bytes)).toEqual({ title: 'short', description: 'b'.repeat(30_000) });
  await expect(edited(bytes, { title: 'a'.repeat(70_000), description: 'c' })).rejects.toThrow('64 KiB');
});

test.each([
  [chkSection('TRIG', trigger([45, 0, 0, 5000])), 'EUD'],
  [pack('JUNK', u32(-8)), 'false sizes'],
  [pack(1, 2, 3), 'false sizes'],
  [chkSection('STR ', 2), '2 string tables'],
  [chkSection('STRx', u32(2, 4, 12), 'x\0'), 'overlap'],
])('map %# is read-only, and says why', async (added, reason) => {
  const bytes = pack(titled('Isle', ''), added);
  expect((await (await openAs(bytes, PATH)).decode('table')).readOnly).toBeDefined();
  await expect(edited(bytes, { title: 'Other' })).rejects.toThrow(reason);
});

test.skipIf(lacksShared)(
  'real maps stay as they were, and their edits are read by bw-chk',
  async () => {
    const random = seededRandom(3);
    let editable = 0;
    for (const { path, bytes } of await corpusFiles(/\.chk$/)) {
      const texts = await listed(bytes);
      expect(Buffer.compare(await edited(bytes, texts), bytes), path).toBe(0);
      if ((await textsIn(bytes, PATH)).texts[0].readOnly) continue;
      editable++;
      for (const key of Object.keys(texts))
        if (key === 'title' || random() < 0.3) texts[key] = `Text ${random()}`;
      const changed = await edited(bytes, texts);
      expect(await listed(changed), path).toEqual(texts);
      const [before, after] = [bytes, changed].map((each) => new Chk(Buffer.from(each)));
      expect([after.title, after.size, after.units.length], path).toEqual([
        texts.title,
        before.size,
        before.units.length,
      ]);
    }
    expect(editable).toBeGreaterThanOrEqual(9);
  },
  60_000,
);
