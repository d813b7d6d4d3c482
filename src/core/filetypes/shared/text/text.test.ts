import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromByteString, toByteString } from '../../../base/bytes';
import { loadEncoding } from '../../../base/text';
import { gameById } from '../../../games/registry';
import { OpenFile } from '../../openFile';
import { applyTextEdit, decodeForEditing, detectEncoding } from './decode';

async function edit(original, encoding, change) {
  const bytes = fromByteString(original);
  return toByteString(await applyTextEdit(bytes, encoding, change(decodeForEditing(bytes, encoding))));
}

test.each([
  ['mixed line ends', 'utf-8', 'a\r\nb\nc\rd', 'b', 'B', 'a\r\nB\nc\rd'],
  ['a new line', 'utf-8', 'a\r\nb\nc\n', 'b\n', 'b\nnew\n', 'a\r\nb\nnew\nc\n'],
  ['a line after the last', 'utf-8', 'a\nb', 'b', 'b\nc', 'a\nb\nc'],
  ['a removed line', 'utf-8', 'a\nb\r\nc\rd', 'b\n', '', 'a\nc\rd'],
  ['a byte order mark', 'utf-8', '\xef\xbb\xbfa\n', 'a', 'é', '\xef\xbb\xbf\xc3\xa9\n'],
  ['UTF-16', 'utf-16le', '\xff\xfe\n\x4e\r\0\n\0a\0', 'a', 'b', '\xff\xfe\n\x4e\r\0\n\0b\0'],
  ['big-endian UTF-16', 'utf-16be', '\xfe\xff\0a\0\n', 'a', 'b\nc', '\xfe\xff\0b\0\n\0c\0\n'],
  [
    'bad bytes on other lines',
    'gbk',
    '\x81\r\n\xa6\xd9\xff\r\nx',
    'x',
    '中',
    '\x81\r\n\xa6\xd9\xff\r\n\xd6\xd0',
  ],
  ['bad bytes on the same line', 'utf-8', '\xffc1 axe \xfe', 'axe', 'bow', '\xffc1 bow \xfe'],
])('an edit copes with %s', async (_, encoding, original, from, to, expected) => {
  expect(await edit(original, encoding, (text) => text.replace(from, to))).toBe(expected);
});

test('a character that the encoding lacks is refused by name', async () => {
  await expect(edit('a', 'windows-1252', () => 'a中')).rejects.toThrow('windows-1252 has no “中” (U+4E2D)');
});

test('changing thousands of lines keeps the others', async () => {
  const original = Array.from({ length: 6000 }, (_, line) =>
    line % 2 ? `\xff${line}\n` : `x${line}\r\n`,
  ).join('');
  expect(await edit(original, 'utf-8', (text) => text.replaceAll('x', 'y'))).toBe(
    original.replaceAll('x', 'y'),
  );
});

test('no edit changes no byte, and any edit reads back', async () => {
  const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units) });
  const encodings = fc.constantFrom('utf-8', 'gbk', 'shift_jis', 'euc-kr', 'big5', 'utf-16le');
  const holds = async (original, encoding, edited) => {
    expect(await edit(original, encoding, (text) => text)).toBe(original);
    const saved = await edit(original, encoding, () => edited);
    expect(decodeForEditing(fromByteString(saved), encoding)).toBe(edited);
  };
  const originals = textOf('a', '\r', '\n', '\0', '\xd6', '\x81');
  await fc.assert(fc.asyncProperty(originals, encodings, textOf('a', '\n', '中'), holds), {
    seed: 1,
    numRuns: 500,
  });
});

test.each([
  ['gbk', '这是一张魔兽争霸的地图，我们可以在这里选择一个英雄，然后开始游戏。'],
  ['euc-kr', '이 지도는 여러 사람이 함께 하는 게임입니다. 재미있게 하시기 바랍니다.'],
  ['windows-1251', 'Это карта для нескольких игроков, которые должны защитить свою базу от противника.'],
  ['utf-8', 'Größe: 中文'],
])('%s is detected after a long start in ASCII', async (encoding, text) => {
  const bytes = (await loadEncoding(encoding)).encode('1,2\r\n'.repeat(9000) + text.repeat(4));
  expect(await detectEncoding(bytes)).toBe(encoding);
});

test('a byte order mark outranks a preset, which outranks detection', async () => {
  expect(await detectEncoding(fromByteString('\xff\xfea\0'), 'gbk')).toBe('utf-16le');
  expect(await detectEncoding(fromByteString('abc'), 'gbk')).toBe('gbk');
});

test.for([
  ['UTF-8 in a GBK archive', 'gulong', 'gbk', 'a.ini', '\xe6\xa2\xa6', '古', '\xe5\x8f\xa4'],
  ['GBK in a GBK archive', 'gulong', 'gbk', 'a.xml', '\xc3\xce\xbb\xc3', '古', '\xb9\xc5'],
  ['ASCII that the game reads as UTF-8', 'gulong', 'gbk', 'a.xml', '<a/>', '古', '\xe5\x8f\xa4'],
  ['ASCII that the game reads in its code page', 'gulong', 'big5', 'a.ini', 'a=', '十卅', '\xa4\x51\xa4\xca'],
  [
    'UTF-8 with one accent',
    'other',
    undefined,
    'a.txt',
    `${'It was a dark night. '.repeat(6)}Jos\xc3\xa9`,
    'é',
    '\xc3\xa9',
  ],
  ['ASCII in Diablo II', 'diablo2', undefined, 'a.txt', 'Jos', 'é', '\xe9'],
  ['ASCII in a map with GBK names', 'warcraft3', 'gbk', 'a.j', '//', '古', '\xe5\x8f\xa4'],
])(
  'what is typed into %s is saved as the game reads it',
  async ([, game, codePage, path, old, typed, saved]) => {
    const file = new OpenFile({
      bytes: fromByteString(old),
      path,
      game: gameById(game),
      codePage,
      options: {},
    });
    const { text } = await file.decode('text');
    expect(toByteString((await file.apply({ kind: 'text', text: text + typed })).bytes)).toBe(old + saved);
  },
);
