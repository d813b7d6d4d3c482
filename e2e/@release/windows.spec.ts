import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { samples as blp } from '../../src/core/filetypes/blp/fixtures';
import { warcraftMap } from '../../src/core/games/warcraft3/fixtures';
import { sha256 } from '../../src/testing/corpus';
import { largeFiles, mpqOf } from '../support/archives';
import { buildMpq } from '../../src/core/containers/mpq/fixtures';
import { CLI, readFolder, reliquary, ROOT } from '../support/cli';
import { writeFolder } from '../support/folders';
import { lacksWindowsNode, onDriveZ, test } from '../support/windows';

test.skip(lacksWindowsNode, 'needs Wine and Node for Windows');
// In one worker, so that Wine is set up once.
test.describe.configure({ mode: 'default' });

/** Past the 260 characters that many Windows programs stop at. */
const DEEP = Array(8).fill('a folder with a name of forty characters').join('/');
/** Where each file of the archive lands on the disk, by its name. */
const ON_DISK = {
  '头像\\侠客.txt': '头像/侠客.txt',
  'aux.txt': '_aux.txt',
  'con\\NUL': '_con/_NUL',
  'COM1 .log': '_COM1 .log',
  'dot.\\space ': 'dot_/space_',
  'a:stream?.txt': 'a_stream_.txt',
  'C:\\top.txt': 'C_/top.txt',
  [`${DEEP.replaceAll('/', '\\')}\\深.txt`]: `${DEEP}/深.txt`,
};
const NAMED = Object.fromEntries(Object.keys(ON_DISK).map((name) => [name, `in ${name}`]));

const INPUTS = {
  '资源 包.mpq': mpqOf('', { ...NAMED, 'hero.blp': blp['jpeg.blp'] }).buffer,
  '原版.mpq': mpqOf('', NAMED).buffer,
  '改过.mpq': mpqOf('', { ...NAMED, 'aux.txt': 'modded', '头像\\新.txt': 'new' }).buffer,
  '地图.w3x': warcraftMap(),
  '古龙.gdf': readFileSync(join(ROOT, 'public/samples/sample.gdf')),
  '修改/头像/侠客.txt': 'changed',
  '修改/_aux.txt': 'changed too',
  '修改/新.txt': 'new',
  '批量/原版/头像/侠客.txt': 'one of several',
  '批量/改过/新.txt': 'another',
  // As the redirection of PowerShell 5.1 writes it.
  '译文.csv': Buffer.from('\ufefforiginal,translation\r\nGuard,卫兵\r\n', 'utf16le'),
};

/** Each command's lines, which must succeed and do on Windows what they do here. A new command needs a row. */
const LINES = {
  info: ['-i 地图.w3x', '-i 古龙.gdf --json'],
  list: ['-i "资源 包.mpq"', '-i 古龙.gdf --csv', '-i "资源 包.mpq" --json --filter 头像\\*'],
  cat: ['"资源 包.mpq" 头像\\侠客.txt'],
  unpack: [
    '-i "资源 包.mpq" 古龙.gdf -o 输出/里面 --png --manifest',
    '-i "资源 包.mpq" 地图.w3x -o 合并 --merged -v',
  ],
  pack: [
    '-i 修改 --base "资源 包.mpq" -o 新/包.mpq',
    '-i 修改 --base "资源 包.mpq" -o 新/包.mpq',
    '-i 修改/头像 --base 古龙.gdf -o 新.gdf',
    '--base *.mpq -i 批量 -o 全部 --delete aux.txt',
    '--base 原版.mpq --shrink -o 小.mpq',
    '-i 修改 --format wow2 -o patch-X.MPQ',
    '--base 地图.w3x --strings 译文.csv -o 汉化.w3x',
  ],
  diff: ['改过.mpq --base 原版.mpq', '改过.mpq --base 原版.mpq -o 模组'],
  check: ['改过.mpq --base 原版.mpq --json'],
  strings: ['-i 地图.w3x'],
  verify: ['-i "资源 包.mpq" 地图.w3x 古龙.gdf', '*.mpq', '.'],
  help: ['pack'],
};

const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
const hashesIn = (folder) =>
  Object.fromEntries(Object.entries(readFolder(folder, null)).map(([path, bytes]) => [path, sha256(bytes)]));
const outcomeOf = ({ status, stdout, stderr }) => ({
  status,
  stdout: stdout.replaceAll('\\', '/'),
  stderr: stderr.replaceAll('\\', '/'),
});

/** A way to run a line on Windows, in a folder. `env` may name one of the habits that Wine lacks. */
const runnerIn = (windows, cwd, env) => (line) =>
  windows.run(cwd, [onDriveZ(CLI), ...wordsOf(line)], {
    ...env,
    ...(env?.HABIT && { NODE_OPTIONS: `--require "Z:${join(ROOT, 'e2e/support/windowsHabits.cjs')}"` }),
  });

test('every command has lines to run on Windows', ({ run }) => {
  const commands = run('--help')
    .stdout.split('Commands:')[1]
    .match(/(?<=^ {2})\w\S*/gm);
  expect(Object.keys(LINES).sort()).toEqual(commands.sort());
});

for (const [command, lines] of Object.entries(LINES))
  test(`${command} prints and writes the same on Windows`, async ({ windows, cwd }) => {
    const [here, there] = ['here', 'there'].map((name) => writeFolder(join(cwd, name), INPUTS));
    for (const line of lines.map((rest) => `${command} ${rest}`)) {
      const expected = outcomeOf(reliquary(here, ...wordsOf(line)));
      expect(expected, expected.stderr).toMatchObject({ status: 0, stdout: expect.stringMatching(/\S/) });
      expect(outcomeOf(await runnerIn(windows, there)(line)), line).toEqual(expected);
    }
    expect(hashesIn(there)).toEqual(hashesIn(here));
  });

test('Windows serves the app', async ({ windows, cwd, page }) => {
  const server = windows.start(cwd, [onDriveZ(CLI), '--port', '0']);
  try {
    await expect.poll(() => server.output().stdout).toMatch(/http:\S+\n/);
    await page.goto(/http:\S+/.exec(server.output().stdout)[0]);
    await page.getByRole('button', { name: 'Try a sample' }).click();
    await expect(page.getByRole('treeitem').first()).toBeVisible();
  } finally {
    await server.stop();
  }
});

test('Chinese, reserved and long names go to the disk and back', async ({ windows, cwd }) => {
  const run = runnerIn(windows, writeFolder(cwd, { 'a.mpq': mpqOf('', NAMED).buffer }));
  expect(await run('unpack -i .\\a.mpq -o 输出\\')).toMatchObject({ status: 0, stderr: '' });
  expect(readFolder(join(cwd, '输出'))).toEqual({
    '(listfile)': expect.any(String),
    ...Object.fromEntries(Object.entries(ON_DISK).map(([name, path]) => [path, NAMED[name]])),
  });

  writeFolder(join(cwd, '输出'), Object.fromEntries(Object.values(ON_DISK).map((path) => [path, 'new'])));
  const packed = await run(`pack -i 输出 --base a.mpq -o "${onDriveZ(join(cwd, DEEP, 'b.mpq'))}"`);
  expect(packed.stdout).toContain('0 added, 8 replaced, 0 deleted');
  const { stdout } = await run(`list -i "${DEEP}/b.mpq"`);
  for (const name of Object.keys(ON_DISK)) expect(stdout).toContain(`3\t${name.replaceAll('\\', '/')}\n`);
});

test('the original is known under any spelling of its path', async ({ windows, cwd }) => {
  const run = runnerIn(windows, writeFolder(cwd, INPUTS));
  windows.mount(cwd);
  for (const output of ['地图.W3X', 'd:/地图.w3x', '\\\\?\\D:\\地图.w3x'])
    expect((await run(`pack -i 修改 --base 地图.w3x -o ${output} --force`)).stderr).toContain('the original');
});

test('a pattern works in the single quotes that cmd.exe hands on', async ({ windows, cwd }) => {
  const { stdout } = await runnerIn(windows, writeFolder(cwd, INPUTS))(`list -i 地图.w3x --filter '*.j'`);
  expect(stdout).toMatch(/^\d+\twar3map\.j\n$/);
});

test('a job that takes several threads comes out whole', async ({ windows, cwd }) => {
  const files = largeFiles(12);
  const run = runnerIn(windows, writeFolder(cwd, { 'a.mpq': buildMpq({ files }) }));
  for (const line of [
    'unpack -i a.mpq -o out',
    'pack -i out --format wow2 -o b.mpq',
    'unpack -i b.mpq -o again',
  ])
    expect(await run(line)).toMatchObject({ status: 0 });
  expect(Object.values(hashesIn(join(cwd, 'again/big')))).toEqual(files.map(({ data }) => sha256(data)));
});

for (const HABIT of ['driveRoot', 'otherDevice', 'virusScanner'])
  test(`unpack and pack cope with ${HABIT}`, async ({ windows, cwd }) => {
    const run = runnerIn(windows, cwd, { HABIT });
    writeFolder(cwd, { 'a.mpq': mpqOf('', { 'a.txt': 'old' }).buffer, 'in/a.txt': 'new' });
    windows.mount(cwd);
    for (const line of ['pack -i D:\\in --base D:\\a.mpq -o D:\\b.mpq', 'unpack -i D:\\b.mpq -o D:\\'])
      expect(await run(line)).toMatchObject({ status: 0, stderr: '' });
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('new');
  });

test('a file that the game holds is named, and the others are written', async ({ windows, cwd }) => {
  writeFolder(cwd, { 'a.mpq': mpqOf('', { 'a.txt': 'new', 'b.txt': 'new' }).buffer, 'out/a.txt': 'old' });
  const run = runnerIn(windows, cwd, { HABIT: 'runningGame', HELD_FILE: 'out/a.txt' });
  expect(await run('unpack -i a.mpq -o out --force')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/a\.txt: .*another program has it open/i),
  });
  expect(readFolder(join(cwd, 'out'))).toMatchObject({ 'a.txt': 'old', 'b.txt': 'new' });
  expect(readdirSync(join(cwd, 'out')).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

const LIBRARY_SCRIPT = `
import { pathToFileURL } from 'node:url';
const { createArchive, openArchive } = await import(pathToFileURL(process.argv[2]));
const archive = await openArchive('资源 包.mpq');
await archive.write('aux.txt', await archive.read('头像/侠客.txt'));
await archive.saveTo('新/${DEEP}/包.mpq');
const saved = await openArchive('新/${DEEP}/包.mpq');
console.log(new TextDecoder().decode(await saved.read('aux.txt')), (await saved.verify()).sound);
await archive.saveTo('资源 包.mpq').catch(({ message }) => console.log(message));
const made = await createArchive('gdf-hashed');
await made.write('头像/侠客.txt', 'hero');
await made.saveTo('新.gdf');`;

test('the library does the same on Windows', async ({ windows, cwd }) => {
  const library = join(dirname(CLI), 'library.js');
  const [here, there] = ['here', 'there'].map((name) =>
    writeFolder(join(cwd, name), { ...INPUTS, 'main.mjs': LIBRARY_SCRIPT }),
  );
  execFileSync(process.execPath, ['main.mjs', library], { cwd: here });
  expect(await windows.run(there, ['main.mjs', onDriveZ(library)])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^in 头像\\侠客\.txt true\n资源 包\.mpq is the original/),
    stderr: '',
  });
  expect(hashesIn(there)).toEqual(hashesIn(here));
});
