import { expect, test } from 'vitest';
import { openArchive } from '../..';
import { SCRIPT, workingMap } from '../../workspace/checking.fixtures';

const WTS = '\ufeffSTRING 1\r\n{\r\n糖果\r\n}\r\n';
const SKIN = '[FrameDef]\r\nGOLD=TRIGSTR_1\r\n';
const FILES = { 'war3map.wts': WTS, 'war3mapSkin.txt': SKIN, 'readme.txt': 'Hello' };
const wide = (text) => Buffer.from(text.replace(/^\ufeff?/, '\ufeff'), 'utf16le');
const ansi = (text) => Buffer.from(text, 'latin1');

async function newFindings(files, before = {}) {
  const map = await openArchive(workingMap({ ...FILES, ...files }));
  const findings = await map.check({ base: workingMap({ ...FILES, ...before }) });
  return findings.map(({ level, path, message }) => `${level} ${path} ${/UTF-\d+/.exec(message)}`);
}

test.for([
  [{ 'war3map.wts': wide(WTS) }, ['error war3map.wts UTF-16']],
  [{ 'war3mapSkin.txt': wide(SKIN) }, ['error war3mapSkin.txt UTF-16']],
  [{ 'war3map.j': wide(SCRIPT) }, ['error war3map.j UTF-16']],
  [{ 'war3map.wts': ansi('STRING 1\r\n{\r\nCafé\r\n}\r\n') }, ['warning war3map.wts UTF-8']],
  [{ 'war3map.j': ansi(`${SCRIPT} // Café`) }, ['warning war3map.j UTF-8']],
  [{ 'readme.txt': wide('Hello') }, []],
])('a text in the wrong encoding draws one finding, which names it: %#', async ([files, expected]) => {
  expect(await newFindings(files)).toEqual(expected);
});

test('stray bytes are left alone where the original had some', async () => {
  const script = (comment) => ({ 'war3map.j': ansi(`${SCRIPT} // ${comment}`) });
  expect(await newFindings(script('Thé'), script('Café'))).toEqual([]);
});

test('a text that is imported in UTF-16 is converted', async () => {
  const map = await openArchive(workingMap(FILES));
  const files = { 'war3map.wts': WTS.replace('糖果', '糖'), 'war3mapSkin.txt': `${SKIN}LUMBER=木\r\n` };
  await map.importFiles(new Map(Object.entries(files).map(([path, text]) => [path, wide(text)])));
  for (const [path, text] of Object.entries(files))
    expect(Buffer.from(await map.read(path)).toString()).toBe(text);
});
