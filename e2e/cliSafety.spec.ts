import { expect } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
  rmSync,
} from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lacksProgram, onWindows } from '../src/testing/environment';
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
  test.skip(onWindows, 'needs links, which Windows lets only an administrator make');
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

test('pack replaces only an earlier output, unless it is forced, and never its base', ({ cwd, run }) => {
  writeFolder(cwd, { 'in/a.txt': 'one', 'in/中.txt': 'two', 'notes.doc': 'mine' });
  write(cwd, 'other.mpq', { 'a.txt': 'old', 'only.txt': 'here' });
  const base = buildMpq({
    files: [
      { name: 'zq\\x7.q', data: 'hidden' },
      { name: 'z', data: 'z' },
    ],
    listfile: false,
  });
  write(cwd, 'edited.mpq', { 'a.txt': 'old', z: 'Z' });
  const plain = buildMpq({ files: [{ name: 'a.txt', data: 'old' }] });
  writeFolder(cwd, { 'map.w3x': Buffer.concat([Buffer.from('HM3W'), Buffer.alloc(508), plain]) });
  writeFolder(cwd, { 'base.mpq': base, 'cut.mpq': base.slice(0, -16) });
  for (let turn = 0; turn < 2; turn++) expect(run('pack -i in --base base.mpq -o out.mpq').status).toBe(0);
  const before = readFolder(cwd, null);
  for (const [line, cause] of [
    ['--base base.mpq -o notes.doc', 'is not an archive'],
    ['--base base.mpq -o other.mpq', 'lack: only.txt'],
    ['--base base.mpq -o edited.mpq', 'another version of z'],
    ['--format warcraft3 -o map.w3x', 'a header'],
    ['--base base.mpq -o new/', 'is a folder'],
    ['--base base.mpq -o no/such/../../base.mpq --force', 'This is the original'],
    ['--base base.mpq -o in/a.txt --force', 'one of the files to pack'],
    ['--base cut.mpq -o out.mpq --force', 'cut short'],
    ['--base base.mpq -o out.mpq -i in', 'only once'],
  ])
    expect(run(`pack -i in ${line}`)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(readFolder(cwd, null)).toEqual(before);
  expect(run('pack -i in --base base.mpq -o notes.doc --force').status).toBe(0);
  expect(readFileSync(join(cwd, 'notes.doc'))).toEqual(before['out.mpq']);
});

test('pack leaves out its earlier outputs, and keeps the mod’s own archives', ({ cwd, run }) => {
  writeFolder(cwd, { 'in/a.txt': 'one', 'in/gone.txt': 'soon', 'in/CVS/Root': '' });
  write(cwd, 'in/inner.mpq', { 'b.txt': 'two' });
  run('pack -i in --format warcraft3 -o in/v1.mpq');
  rmSync(join(cwd, 'in/gone.txt'));
  expect(run('pack -i in --format warcraft3 -o in/v2.mpq').stderr).toContain(
    'left out: v1.mpq: an earlier output',
  );
  expect(run('list -i in/v2.mpq').stdout.match(/\w+\.\w+/g)).toEqual(['a.txt', 'inner.mpq']);
});

test('pack writes through a link, and names what is no plain file', ({ cwd, run }) => {
  test.skip(process.platform !== 'linux', 'needs pipes, links and names of any bytes');
  writeFolder(cwd, { 'in/a.txt': 'one', 'linking/a.txt': 'one', 'gbk/a.txt': 'one' });
  write(cwd, 'game.mpq', { 'a.txt': 'old one' });
  symlinkSync('game.mpq', join(cwd, 'link'));
  symlinkSync('../in', join(cwd, 'linking/in'));
  spawnSync('mkfifo', [join(cwd, 'pipe')]);
  writeFileSync(Buffer.concat([Buffer.from(join(cwd, 'gbk/')), Buffer.of(0xd6, 0xd0)]), 'x');
  run('pack -i in --format wow2 -o link');
  expect(run('list -i game.mpq').stdout).toContain('3\ta.txt');
  expect(run('pack -i in --format wow2 -o pipe --force').stderr).toContain('a device or a pipe');
  expect(run('pack -i linking --format wow2 -o new').stderr).toContain('linking/in is a link to a folder');
  expect(run('pack -i gbk --format wow2 -o new').stderr).toContain('a name that is not in UTF-8');
});

test('the library saves several archives into one folder at once', async ({ cwd }) => {
  const { createArchive, openArchive } = await import(pathToFileURL(join(dirname(CLI), 'library.js')).href);
  const names = ['a.mpq', 'b.mpq', 'c.mpq'];
  await Promise.all(
    names.map(async (name) => {
      const archive = await createArchive('wow2');
      await archive.write('name.txt', name);
      await archive.saveTo(join(cwd, name));
    }),
  );
  expect(readdirSync(cwd).sort()).toEqual(names);
  const [first, second] = names.map((name) => join(cwd, name));
  await expect((await openArchive(first)).saveTo(`${cwd}/no/../a.mpq`)).rejects.toThrow('is the original');
  await expect(openArchive(first, { listfile: second })).rejects.toThrow('not a path');
});

test('the library extracts into a folder, over nothing unasked and never over its archive', async ({
  cwd,
}) => {
  const { openArchive } = await import(pathToFileURL(join(dirname(CLI), 'library.js')).href);
  write(cwd, 'a.mpq', { 'a.mpq': 'inner', 'kept.txt': 'new', 'sub\\b.txt': 'b' });
  writeFolder(cwd, { 'kept.txt': 'old' });
  const [archive, before] = [await openArchive(join(cwd, 'a.mpq')), readFolder(cwd)];
  const skipped = async (options) => (await archive.extractTo(cwd, options)).skipped.sort();
  expect(await skipped({})).toEqual(['a.mpq', 'kept.txt']);
  expect(readFolder(cwd)).toMatchObject({ ...before, 'sub/b.txt': 'b' });
  expect(await skipped({ overwrite: true })).toEqual(['a.mpq']);
  expect(readFolder(cwd)).toMatchObject({ ...before, 'kept.txt': 'new' });
  await expect(archive.extractTo(join(cwd, 'kept.txt'))).rejects.toThrow('A file is in the way');
});

test('the last line of unpack counts the files that were written with a warning', ({ cwd, run }) => {
  const stale = { name: 'a.txt', data: 'abc', editSectors: (sectors) => (sectors[0] = Buffer.from('abd')) };
  writeFolder(cwd, { 'a.mpq': buildMpq({ files: [stale], attributes: true }) });
  expect(run('unpack a.mpq -o out').stdout).toContain('0 failed, 1 warning');
});

test('no control code reaches a terminal', ({ cwd, run }) => {
  test.skip(process.platform !== 'linux' || lacksProgram('script'), 'needs Linux’s script');
  const name = '\x1b[2J\x7f\x9b\u202e.txt';
  write(cwd, 'a.mpq', { [name]: 'x' });
  const json = run('list -i a.mpq --json').stdout;
  expect(json).toContain('"\\u001b[2J\\u007f\\u009b\\u202e.txt"');
  expect(run('list -i a.mpq --csv').stdout).toContain(name);
  const command = `"${process.execPath}" "${CLI}" list -i a.mpq --csv`;
  expect(String(spawnSync('script', ['-qc', command, '/dev/null'], { cwd }).stdout)).toContain(
    '\\x1b[2J\\x7f\\x9b\\u202e.txt,1,',
  );
});

for (const signal of ['SIGINT', 'SIGHUP'])
  test(`${signal} ends a busy run, and leaves only whole files`, async ({ cwd }) => {
    test.skip(onWindows, 'needs signals');
    const files = Array.from({ length: 30_000 }, (_, index) => ({ name: `${index}.txt`, data: 'whole' }));
    writeFolder(cwd, { 'a.mpq': buildMpq({ files }) });
    const child = spawn(process.execPath, [CLI, ...'unpack -i a.mpq -o out -v'.split(' ')], { cwd });
    await once(child.stdout, 'data');
    child.kill(signal);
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

test('a large job starts other threads, and a small one none', ({ cwd }) => {
  test.skip(availableParallelism() < 2, 'needs two cores');
  const archiveOf = (length) =>
    buildMpq({ files: Array.from({ length }, (_, index) => ({ name: `${index}.txt`, data: 'whole' })) });
  writeFolder(cwd, {
    'small.mpq': archiveOf(100),
    'large.mpq': archiveOf(9000),
    'watch.cjs': `process.on('worker', () => console.error('thread'));`,
  });
  const [small, large] = ['small', 'large'].map((name) =>
    spawnSync(process.execPath, ['-r', './watch.cjs', CLI, 'unpack', '-i', `${name}.mpq`, '-o', name], {
      cwd,
      encoding: 'utf8',
    }),
  );
  expect([small.status, small.stderr, large.status]).toEqual([0, '', 0]);
  expect(large.stderr).toMatch(/^thread\n/);
});
