import { expect, test } from 'vitest';
import { lacksShared } from '../../../../testing/environment';
import { assetFixture } from '../../../../testing/files';
import { readImportList, writeImportList } from '../../imp/importList';
import { corpusFiles, openAs, readOutside, textsIn, utf8, withTexts } from './testing.fixtures';

const decode = (bytes) => new TextDecoder().decode(bytes);
const listed = async (path) =>
  (await textsIn(assetFixture(path), path)).texts.map(({ text, unsure }) => (unsure ? `?${text}` : text));
const edited = async (path, changes) => decode((await withTexts(assetFixture(path), path, changes)).bytes);

test('a script offers what it shows, and what may be logic as unsure', async () => {
  expect(await listed('triggers.j')).toEqual([
    'Say "hi"\nto C:\\',
    'Gold: ',
    '?Wave one',
    '?units\\Footman.mdl',
  ]);
  expect(await listed('triggers.lua')).toEqual(["It's 你", 'Long]]\ntext', '?Other']);
  expect(await textsIn(assetFixture('triggers.j'), 'war3map.j')).toMatchObject({
    compared: ['Guard'],
    references: [{ target: { path: 'war3map.wts', key: '1' } }],
  });
});

test('a literal is escaped, and moves to the wts only where it is a whole argument', async () => {
  const long = 'x'.repeat(1024);
  const script = await edited('triggers.j', { 2: long, 3: '金"\\\n' });
  expect(script).toContain('(all, "TRIGSTR_001")');
  expect(script).toContain('("金\\"\\\\\\n" + I2S');
  await expect(edited('triggers.j', { 3: long })).rejects.toThrow('holds 1,023');
});

test('a profile’s levels are texts of their own, quoted where they need it', async () => {
  const path = 'units/HumanAbilityStrings.txt';
  expect(await listed(path)).toEqual(['Hail', 'Cold, wet', 'Colder']);
  expect(await edited(path, { 'A000.UberTip.2': 'a, b\nc' })).toContain('UberTip="Cold, wet","a, b|nc"\r\n');
  await expect(edited(path, { 'A000.name': 'a, "b"' })).rejects.toThrow('curly quotes');
});

test('a layout’s tips and labels are texts', async () => {
  expect(await listed('window.xml')).toEqual(['确定 & 关闭', '你好']);
  expect(await edited('window.xml', { 'Ok.Tips': '<"OK">', Note: 'Hi' })).toContain(
    'Tips="&lt;&quot;OK&quot;&gt;" />\n<Label Name="Note"> Hi </Label>',
  );
});

test('the wts table changes a body and nothing else', async () => {
  const file = await openAs(
    utf8('STRING 007\r\n// Note\r\n{\r\nOld\r\n}\r\nSTRING 8\r\n{\r\n}\r\n'),
    'war3map.wts',
  );
  const cells = [0, 1].map((row) => ({ row, column: 1, text: 'a\nb' }));
  expect(decode((await file.apply({ kind: 'table', cells })).bytes)).toBe(
    'STRING 007\r\n// Note\r\n{\r\na\r\nb\r\n}\r\nSTRING 8\r\n{\r\na\r\nb\r\n}\r\n',
  );
});

test.skipIf(lacksShared)(
  'real wts files and import lists are written back as they were',
  async () => {
    for (const { bytes } of await corpusFiles(/\.imp$/))
      expect(writeImportList(readImportList(bytes))).toEqual(bytes);
    const found = await corpusFiles(/\.wts$/);
    expect(found.length).toBeGreaterThanOrEqual(12);
    for (const { path, bytes } of found) {
      const { texts } = await textsIn(bytes, path);
      const rewritten = async (make) =>
        (await withTexts(bytes, path, Object.fromEntries(texts.map((old) => [old.key, make(old)])))).bytes;
      expect(Buffer.compare(await rewritten(({ text }) => text), bytes), path).toBe(0);
      const { stringMap } = readOutside('wts', decode(await rewritten(({ key }) => `文${key}`)));
      expect(
        texts.filter(({ key }) => stringMap.get(Number(key)).trim() !== `文${key}`),
        path,
      ).toEqual([]);
    }
  },
  60_000,
);
