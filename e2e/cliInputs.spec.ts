import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildZip } from '../src/core/containers/zip/fixtures';
import { expect } from './support/app';
import { mpqOf } from './support/archives';
import { CLI, readFolder, test } from './support/cli';
import { writeFolder } from './support/folders';

const mapOf = (text) => mpqOf('', { 'a.txt': text }).buffer;
const textsIn = (cwd, folder) =>
  Object.fromEntries(
    Object.entries(readFolder(join(cwd, folder))).flatMap(([path, text]) =>
      path.endsWith('a.txt') ? [[path.replaceAll('\\', '/'), text]] : [],
    ),
  );
const refusal = (cause) => ({ status: 1, stderr: expect.stringContaining(cause) });

test('an archive is a plain argument, a wildcard or a folder', ({ cwd, run }) => {
  writeFolder(cwd, {
    'game/[1]a.MPQ': mapOf('one'),
    'game/b.mpq': mapOf('two'),
    'game/deep/b.dat0': mapOf('three'),
    'game/backup.zip': buildZip({ 'b.mpq': mapOf('old') }),
    'game/readme.txt': 'Read me',
  });
  expect(run('list game/b.mpq --filter a.txt').stdout).toBe('3\ta.txt\n');
  expect(run('list game/*.mpq --filter a.txt').stdout.replaceAll('\\', '/')).toBe(
    'game/[1]a.MPQ:\n3\ta.txt\n\ngame/b.mpq:\n3\ta.txt\n',
  );
  expect(run('verify g*/[1]?.mpq -i game/b.mpq').stdout.match(/no damage/g)).toHaveLength(2);
  for (const again of ['', ' --force']) {
    expect(run(`unpack -i game -o game/out${again}`)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('backup.zip'),
    });
    writeFolder(cwd, { 'game/out/inner.mpq': mapOf('an output') });
  }
  expect(textsIn(cwd, 'game/out')).toEqual({
    '[1]a/a.txt': 'one',
    'b (mpq)/a.txt': 'two',
    'b (dat0)/a.txt': 'three',
  });

  expect(run('list')).toMatchObject(refusal('name an archive'));
  expect(run('list game/*.gdf')).toMatchObject(refusal('No file matches'));
  expect(run('list game --json')).toMatchObject({ ...refusal('--json takes one archive'), stdout: '' });
  expect(run('unpack game/b.mpq game/none.mpq --merged -o merged')).toMatchObject(
    refusal('Nothing was written'),
  );
});

test('archives are read out of a zip, which stays as it is, and leave nothing behind', ({ cwd, run }) => {
  const pack = buildZip(
    { '地图/a.w3x': mapOf('a'), 'more.zip': buildZip({ 'b.w3x': mapOf('b') }), 'read.txt': '' },
    { codePage: 'gbk' },
  );
  const locked = buildZip({ 'a.w3x': mapOf('a'), 'b.w3x': '' }, { claims: { 'b.w3x': { flags: 1 } } });
  writeFolder(cwd, {
    'pack.zip': pack,
    'one.zip': buildZip({ 'a.w3x': mapOf('one') }),
    'locked.zip': locked,
    'none.zip': buildZip({ 'a.txt': '' }),
    'in/a.txt': 'changed',
  });
  const temporary = join(cwd, 'temporary');
  mkdirSync(temporary);
  const env = { ...process.env, TMPDIR: temporary, TEMP: temporary };
  expect(spawnSync(process.execPath, [CLI, 'unpack', 'pack.zip', '-o', 'all'], { cwd, env }).status).toBe(0);
  expect([textsIn(cwd, 'all'), readdirSync(temporary)]).toEqual([{ 'a/a.txt': 'a', 'b/a.txt': 'b' }, []]);
  expect(JSON.parse(run('info one.zip --json').stdout).name).toBe('a.w3x');

  expect(run('pack -i in --base pack.zip -o new.w3x')).toMatchObject(refusal('pack.zip/地图/a.w3x'));
  expect(run('pack -i in --base pack.zip/地图/A.w3x -o pack.zip --force')).toMatchObject(
    refusal('This is the original'),
  );
  expect(run('pack -i in --base pack.zip/*/a.w3x -o new.w3x').status).toBe(0);
  run('unpack new.w3x -o new');
  expect([textsIn(cwd, 'new'), readFileSync(join(cwd, 'pack.zip'))]).toEqual([{ 'a.txt': 'changed' }, pack]);

  expect(run('verify locked.zip')).toMatchObject({
    ...refusal('password'),
    stdout: expect.stringContaining('a.w3x: no damage'),
  });
  expect(run('list none.zip')).toMatchObject(refusal('no MPQ or GDF archive'));
});
