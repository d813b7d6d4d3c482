import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { offsetsOf, pack, u16 } from '../../../testing/bytes';
import { openAs, textsIn, utf8, withTexts } from '../shared/playerTexts/testing.fixtures';

function tbl(...strings) {
  const parts = strings.map((text) => pack(text, 0));
  return pack(u16(parts.length, ...offsetsOf(parts, 2 + 2 * parts.length).slice(0, -1)), parts);
}
const korean = (text) => new Uint8Array(iconv.encode(text, 'cp949'));
const textsOf = async (bytes) => (await textsIn(bytes, 'a.tbl')).texts.map(({ text }) => text);
const MIXED = [korean('해병 부대'), utf8('정찰 로봇 侦察机')];

test.each([
  ['Western text in an English file', ['Go', 'Drone'], 'Drône', 'Dr\xf4ne'],
  ['Korean in an English file', ['Go', 'Drone'], '정찰 로봇', korean('정찰 로봇')],
  ['Chinese in an English file', ['Go', 'Drone'], '侦察机', utf8('侦察机')],
  ['Korean that would be taken for another code page', ['Go', 'Drone'], '똠', utf8('똠')],
  ['UTF-8 that is valid code page 949', [utf8('侦察机'), 'Shed'], '补给<0>*', utf8('补给\u2009\0*')],
  ['a text of UTF-8 among Korean ones', MIXED, '정찰기', utf8('정찰기')],
  ['Chinese among Korean', [MIXED[0], 'Drone'], '侦察机', utf8('侦察机')],
])('%s is stored so that it reads back', async (_, strings, text, stored) => {
  const { bytes } = await withTexts(tbl(...strings), 'a.tbl', { 1.1: text });
  expect(bytes).toEqual(tbl(strings[0], stored));
  expect(await textsOf(bytes)).toEqual([(await textsOf(tbl(...strings)))[0], text]);
});

test('each string is read in its own encoding, also where the code page was chosen', async () => {
  for (const encoding of [undefined, 'euc-kr']) {
    const { rows } = await (await openAs(tbl(...MIXED), 'a.tbl', { encoding })).decode('table');
    expect(rows.map(([, text]) => text)).toEqual(['해병 부대', '정찰 로봇 侦察机']);
  }
});
