import { expect } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { lacksProgram } from '../src/testing/environment';
import { buildMpq } from '../src/core/containers/mpq/fixtures';
import { mpqOf } from './support/archives';
import { CLI, readFolder, test } from './support/cli';
import { writeFolder } from './support/folders';

const write = (cwd, name, files) => writeFolder(cwd, { [name]: mpqOf(name, files).buffer });

test('output that a full disk loses fails the run', ({ cwd }) => {
  test.skip(!existsSync('/dev/full'), 'needs /dev/full');
  write(cwd, 'a.mpq', { 'a.txt': 'one' });
  for (const line of ['list -i a.mpq', '--version']) {
    const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
    expect(
      spawnSync(process.execPath, [CLI, ...line.split(' ')], { cwd, stdio, encoding: 'utf8' }),
    ).toMatchObject({
      status: 1,
      stderr: 'error: The output could not be written: The disk is full.\n',
    });
  }
});

test('unpack follows no link out of its folder', ({ cwd, run }) => {
  write(cwd, 'a.mpq', { 'away\\new\\x.txt': 'x', 'near\\y.txt': 'y', 'file.txt': 'z' });
  writeFolder(cwd, { 'out2/file.txt': 'mine' });
  mkdirSync(join(cwd, 'out/real'), { recursive: true });
  const links = { away: '../out2', near: 'real', 'file.txt': '../out2/file.txt' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, 'out', name));
  expect(run('unpack -i a.mpq -o out --force')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('out/away is a link that leads out of out.'),
  });
  expect(readdirSync(join(cwd, 'out2'))).toEqual(['file.txt']);
  expect(readFolder(cwd)).toMatchObject({
    'out2/file.txt': 'mine',
    'out/file.txt': 'z',
    'out/real/y.txt': 'y',
  });
});

test('pack overwrites its earlier output, but none of its inputs', ({ cwd, run }) => {
  writeFolder(cwd, { 'in/a.txt': 'one', 'names.txt': 'a.txt' });
  write(cwd, 'in/map.w3x', { 'war3map.j': 'script' });
  const before = readFolder(cwd, null);
  for (const output of ['in/a.txt', 'in/map.w3x', 'names.txt --listfile names.txt'])
    expect(run(`pack -i in --format wow2 -o ${output}`).stderr).toContain('never changed');
  expect(readFolder(cwd, null)).toEqual(before);
  for (let turn = 0; turn < 2; turn++)
    expect(run('pack -i in --format wow2 -o in/patch.mpq').stdout).toContain('; 2 added');
  expect(run('pack -i gone --format wow2 -o b.mpq').stderr).toBe(
    'error: b.mpq: gone: There is no such file or folder.\n',
  );
});

test('no control code reaches a terminal', ({ cwd, run }) => {
  test.skip(lacksProgram('script'), 'needs script');
  const name = '\x1b[2J\x7f\x9b.txt';
  write(cwd, 'a.mpq', { [name]: 'x' });
  const json = run('list -i a.mpq --json').stdout;
  expect(json).toContain('"\\u001b[2J\\u007f\\u009b.txt"');
  expect(run('list -i a.mpq --csv').stdout).toContain(name);
  const command = `"${process.execPath}" "${CLI}" list -i a.mpq --csv`;
  expect(String(spawnSync('script', ['-qc', command, '/dev/null'], { cwd }).stdout)).toContain(
    '\\x1b[2J\\x7f\\x9b.txt,1,',
  );
});

test('Ctrl+C ends a busy run, and leaves only whole files', async ({ cwd }) => {
  const files = Array.from({ length: 6000 }, (_, index) => ({ name: `${index}.txt`, data: 'whole' }));
  writeFolder(cwd, { 'a.mpq': buildMpq({ files }) });
  const child = spawn(process.execPath, [CLI, ...'unpack -i a.mpq -o out -v'.split(' ')], { cwd });
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  const [[message], [status]] = await Promise.all([once(child.stderr, 'data'), once(child, 'exit')]);
  expect([status, String(message)]).toEqual([1, 'error: Interrupted before the job was finished.\n']);
  const written = readdirSync(join(cwd, 'out'));
  expect(written.length).toBeLessThan(files.length);
  expect(
    written.filter(
      (name) => readFileSync(join(cwd, 'out', name), 'utf8') !== 'whole' || name.endsWith('.tmp'),
    ),
  ).toEqual([]);
});
