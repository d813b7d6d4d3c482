import iconv from 'iconv-lite';
import { tblOf } from '../src/core/filetypes/tbl/fixtures';
import { warcraftMap } from '../src/core/games/warcraft3/fixtures';
import { samples as dc6 } from '../src/core/filetypes/dc6/fixtures';
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { corpusArchive, sha256 } from '../src/testing/corpus';
import { lacksProgram, lacksShared, sharedPath } from '../src/testing/environment';
import { buildMpq } from '../src/core/containers/mpq/fixtures';
import { mpqOf } from './support/archives';
import { CLI, readFolder, reliquary, test, whileServing } from './support/cli';
import { writeFolder } from './support/folders';

const FILES = { 'docs\\what?.txt': 'first', '..\\up.txt': 'second', 'empty.txt': '' };
const UNPACKED = { 'docs/what_.txt': 'first', '__/up.txt': 'second', 'empty.txt': '' };

test.beforeEach(({ cwd }) => writeFolder(cwd, { 'a.mpq': mpqOf('a.mpq', FILES).buffer }));

function filesIn(cwd, folder) {
  const files = readFolder(join(cwd, folder));
  delete files['(listfile)'];
  return files;
}

function withDamagedEntry() {
  const bytes = Buffer.from(mpqOf('', { 'bad.txt': 'damaged '.repeat(200), 'good.txt': 'fine' }).buffer);
  return bytes.fill(0xff, 44, 52);
}

test('without a command it serves the app, and names a port that is taken', async ({ cwd, run, page }) => {
  await whileServing([process.execPath, CLI, '--port', '0'], cwd, async (url) => {
    await page.goto(url);
    await page.getByRole('button', { name: 'Try a sample' }).click();
    await expect(page.getByRole('treeitem').first()).toBeVisible();
    const { port } = new URL(url);
    expect(run(`--port ${port}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port}`),
    });
  });
});

test('list prints lines, JSON or CSV, and names stay text', ({ cwd, run }) => {
  writeFolder(cwd, { 'b.mpq': mpqOf('', { '=1+1.txt': 'two', '\x1b[2J%s.txt': 'x' }).buffer });
  expect(run('list -i b.mpq').stdout).toMatch(/^1\t\\x1b\[2J%s\.txt\n.*\(listfile\)\n3\t=1\+1\.txt\n$/);
  expect(JSON.parse(run('list -i b.mpq --json').stdout)).toContainEqual(
    expect.objectContaining({ path: '=1+1.txt', size: 3, crc32: '0x11CA8A66' }),
  );
  expect(run('list -i b.mpq --csv').stdout).toContain('\r\n"\'=1+1.txt",3,');
});

test('unpack maps unsafe names, skips what exists, and overwrites on request', ({ cwd, run }) => {
  const verbose = run('unpack -i a.mpq -o out/deep -v');
  expect(verbose.status).toBe(0);
  expect(verbose.stdout).toMatch(/^docs\/what\?\.txt\t32\t5\t\w+$/m);
  expect(filesIn(cwd, 'out/deep')).toEqual(UNPACKED);

  writeFolder(cwd, { 'out/deep/empty.txt': 'mine' });
  expect(run('unpack -i a.mpq -o out/deep')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`skipped: ${join('out/deep/empty.txt')}`),
  });
  expect(filesIn(cwd, 'out/deep')['empty.txt']).toBe('mine');
  run('unpack -i a.mpq -o out/deep --force');
  expect(filesIn(cwd, 'out/deep')).toEqual(UNPACKED);
});

test('a bad archive or entry is named, fails the run, and does not stop the others', ({ cwd, run }) => {
  writeFolder(cwd, { 'junk.mpq': 'junk', 'other/A.mpq': withDamagedEntry() });
  const { status, stderr } = run('unpack -i junk.mpq missing.mpq a.mpq other/A.mpq -o out');
  expect(status).toBe(1);
  expect(stderr).toContain('junk.mpq: This is not an MPQ or GDF archive');
  expect(stderr).toContain('error: missing.mpq: There is no such file or folder.');
  expect(stderr).toContain('other/A.mpq: bad.txt: ');
  expect(filesIn(cwd, 'out/a')).toEqual(UNPACKED);
  expect(Object.keys(filesIn(cwd, 'out/A (other)')).sort()).toEqual(['_reliquary-problems.txt', 'good.txt']);

  expect(run('verify -i a.mpq').status).toBe(0);
  expect(run('verify -i a.mpq other/A.mpq')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('other/A.mpq: bad.txt: '),
  });
});

test('a folder in a file’s place is a failure, whose note goes once the file is written', ({ cwd, run }) => {
  writeFolder(cwd, { 'out/empty.txt/mine.txt': 'mine' });
  expect(run('unpack a.mpq -o out')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('empty.txt: '),
  });
  rmSync(join(cwd, 'out/empty.txt'), { recursive: true });
  expect(run('unpack a.mpq -o out --filter docs/*').status).toBe(0);
  expect(filesIn(cwd, 'out')['_reliquary-problems.txt']).toContain('empty.txt\t');
  expect(run('unpack a.mpq -o out').status).toBe(0);
  expect(filesIn(cwd, 'out')).toEqual(UNPACKED);
});

test('a filter chooses files, and merged archives give what the game would see', ({ cwd, run }) => {
  writeFolder(cwd, {
    'patch-2.MPQ': mpqOf('', { 'DB\\Spell.dbc': 'newest' }).buffer,
    'common.MPQ': mpqOf('', { 'DB\\Spell.dbc': 'oldest', 'DB\\Map.dbc': 'map', 'a.blp': 'art' }).buffer,
    'patch.MPQ': mpqOf('', { 'DB\\Spell.dbc': 'newer' }).buffer,
  });
  const merging = 'unpack --merged --filter *.dbc -o out -i patch-2.MPQ common.MPQ patch.MPQ';
  expect(run(`${merging} missing.MPQ`).stderr).toContain('Nothing was written');
  expect(run(merging).status).toBe(0);
  expect(filesIn(cwd, 'out')).toEqual({ 'DB/Spell.dbc': 'newest', 'DB/Map.dbc': 'map' });
  expect(run('list -i common.MPQ --filter db\\m* --filter *.blp').stdout).toBe('3\tDB/Map.dbc\n3\ta.blp\n');
  expect(run('verify -i common.MPQ --filter *.dbc')).toMatchObject({
    stdout: expect.stringContaining('2 files checked'),
    stderr: expect.stringContaining('2 files had no checksum'),
  });
  expect(run('unpack -i common.MPQ --filter *.wav -o none')).toMatchObject({
    status: 1,
    stderr: 'error: No file matches *.wav.\n',
  });
  expect(readdirSync(cwd)).not.toContain('none');
});

test('the opened file is never overwritten', ({ cwd, run }) => {
  const bytes = mpqOf('', { 'self.mpq': 'inner' }).buffer;
  writeFolder(cwd, { 'self.mpq': bytes, 'in/new.txt': 'new' });
  expect(run('unpack -i self.mpq -o . --force').stderr).toContain('skipped: self.mpq');
  expect(run('pack -i in -o in/../self.mpq --base self.mpq').status).toBe(1);
  expect(readFileSync(join(cwd, 'self.mpq'))).toEqual(bytes);
});

test('a PNG is written beside a picture that was unpacked before', ({ cwd, run }) => {
  writeFolder(cwd, { 'p.mpq': mpqOf('', { 'a.dc6': dc6['two.dc6'] }).buffer });
  run('unpack -i p.mpq -o out');
  run('unpack -i p.mpq -o out --png');
  expect(filesIn(cwd, 'out')['a.png']).toContain('PNG');
  expect(run('unpack -i p.mpq -o out --png').stderr).toContain(`skipped: ${join('out/a.png')}`);
});

test('a CSV that is not UTF-8 is read only in the encoding that is named', ({ cwd, run }) => {
  writeFolder(cwd, {
    'm.w3x': warcraftMap(),
    't.csv': iconv.encode('original,translation\nGuard,衛兵', 'big5'),
  });
  const line = 'pack --base m.w3x --strings t.csv -o o.w3x';
  expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining('--encoding') });
  run(`${line} --encoding big5`);
  expect(run('strings -i o.w3x').stdout).toContain(',衛兵,');
});

test('a map that is packed anew gets a header with its title', ({ cwd, run }) => {
  writeFolder(cwd, { 'm.w3x': warcraftMap() });
  run('unpack -i m.w3x -o out');
  expect(run('pack -i out --format warcraft3 -o new.w3x').stderr).not.toContain('header');
  expect(readFileSync(join(cwd, 'new.w3x'), 'latin1')).toMatch(/^HM3W\0{4}\w/);
});

test('pack compiles a Diablo II table with the game’s other archives', ({ cwd, run }) => {
  const records = (name) => Buffer.from([1, 0, 0, 0, 0, 0, ...Array(6).fill(255), name, 0, 0, 0]);
  const [excel, strings] = ['data/global/excel', 'data/local/lng/eng'];
  const archiveOf = (folder, files) =>
    buildMpq({
      files: Object.entries(files).map(([name, data]) => ({
        name: `${folder}/${name}`.replaceAll('/', '\\'),
        data,
      })),
    });
  writeFolder(cwd, {
    'game/patch_d2.mpq': archiveOf(excel, {
      'montype.txt': 'type\tstrsing\r\nbat\tOld\r\n',
      'montype.bin': records(1),
    }),
    'game/d2exp.mpq': archiveOf(strings, {
      'patchstring.tbl': tblOf(['Other']),
      'expansionstring.tbl': tblOf(['More']),
      'string.tbl': tblOf(['-', 'Old', 'New']),
    }),
    [`in/${excel}/montype.txt`]: 'type\tstrsing\r\nbat\tNew\r\n',
  });
  const line = 'pack --base game/patch_d2.mpq -i in --with game -o';
  expect(run(`${line} game/d2exp.mpq --force`).stderr).toContain('never changed');
  run(`${line} o.mpq`);
  run('unpack o.mpq -o out');
  expect(readFileSync(join(cwd, 'out', excel, 'montype.bin'))).toEqual(records(2));
});

test('a listfile names what nothing else does', ({ cwd, run }) => {
  const hidden = buildMpq({ files: [{ name: 'zq\\xk7.dat', data: 'secret' }], listfile: false });
  writeFolder(cwd, {
    'h.mpq': hidden,
    'more.txt': 'other',
    'names.txt': Buffer.from('\ufeffZQ/xk7.dat\r\n', 'utf16le'),
  });
  expect(run('list -i h.mpq').stdout).toContain('(unnamed)/');
  run('unpack -i h.mpq -o out --listfile names.txt --listfile more.txt');
  expect(filesIn(cwd, 'out')).toEqual({ 'ZQ/xk7.dat': 'secret' });
});

test('pack applies a folder to its original, and deletes only on request', ({ cwd, run }) => {
  run('unpack -i a.mpq -o out');
  expect(run('pack -i out -o same.mpq --base a.mpq').status).toBe(0);
  expect(readFileSync(join(cwd, 'same.mpq'))).toEqual(readFileSync(join(cwd, 'a.mpq')));

  const edits = { 'docs/what_.txt': 'changed', 'kept.zip': 'a zip stays a file' };
  writeFolder(join(cwd, 'out'), { ...edits, 'Thumbs.db': 'x' });
  rmSync(join(cwd, 'out/empty.txt'));
  expect(run('pack -i out -o b.mpq --base a.mpq').stdout).toContain(
    '1 added, 1 replaced, 0 deleted, 1 unchanged',
  );
  expect(run('list -i b.mpq').stdout).toContain('7\tdocs/what?.txt');
  run('unpack -i b.mpq -o again');
  expect(filesIn(cwd, 'again')).toEqual({ ...UNPACKED, ...edits });
  run('pack -i out -o b.mpq --base a.mpq --delete-missing');
  expect(run('list -i b.mpq').stdout).not.toContain('empty.txt');
});

test('a refused pack names the file and leaves nothing behind', ({ cwd, run }) => {
  writeFolder(cwd, { 'in/한.txt': 'not in GBK' });
  mkdirSync(join(cwd, 'none'));
  for (const [line, cause] of [
    ['-i in --format gdf1', '한.txt'],
    ['-i in', '--base or --format'],
    ['-i in --format wow2 --align 16', 'indexed GDF'],
    ['-i in --format gdf1 --align 100', 'alignment of 100'],
    ['-i none --format gdf1', 'no files in none'],
  ]) {
    expect(run(`pack ${line} -o new.gdf`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(readdirSync(cwd).sort()).toEqual(['a.mpq', 'in', 'none']);
});

test('StormLib reads a new MPQ', ({ cwd, run }) => {
  test.skip(lacksProgram('smpq'), 'needs smpq');
  const files = { 'Interface/a.lua': 'print(1)\n'.repeat(900), 'Interface/b.xml': '<Ui/>' };
  writeFolder(join(cwd, 'in'), files);
  expect(run('pack -i in -o made/patch-X.MPQ --format wow2').status).toBe(0);
  execFileSync('smpq', ['-x', '-q', 'patch-X.MPQ'], { cwd: join(cwd, 'made') });
  expect(readFolder(join(cwd, 'made'))).toMatchObject(files);
});

test('gdf-check accepts a new GDF with the alignment asked for', ({ cwd, run }) => {
  test.skip(lacksShared || lacksProgram('python3'), 'needs ../shared and python3');
  writeFolder(cwd, { 'in/图/一.txt': 'one', 'in/b.txt': 'two' });
  expect(run('pack -i in -o new.gdf --format gdf1 --align 512').status).toBe(0);
  const report = String(execFileSync('python3', [sharedPath('tools/gdf-check'), 'new.gdf'], { cwd }));
  expect(report).toContain(sha256('one'));
  for (const { offset } of JSON.parse(run('list -i new.gdf --json').stdout)) expect(offset % 512).toBe(0);
});

test('a real archive without a listfile comes out whole and mostly named', ({ cwd }) => {
  test.skip(lacksShared, 'needs ../shared');
  const { path, expected } = corpusArchive('mpq', 'd2-patch-stock-no-listfile.mpq');
  expect(reliquary(cwd, 'unpack', '-i', path, '-o', 'out').status).toBe(0);
  const files = Object.entries(readFolder(join(cwd, 'out'), null));
  const hashes = new Set(files.map(([, bytes]) => sha256(bytes)));
  expect(expected.files.filter((file) => file.sha256 && !hashes.has(file.sha256))).toEqual([]);
  expect(files.filter(([name]) => !name.startsWith('(unnamed)')).length).toBeGreaterThanOrEqual(195);
});
