import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { buildHashedGdf } from '../src/core/containers/gdf-hashed/fixtures';
import { buildIndexedGdf } from '../src/core/containers/gdf-indexed/fixtures';
import { randomBytes } from '../src/testing/random';
import { expect } from './support/app';
import { mpqOf } from './support/archives';
import { CLI, readFolder, test } from './support/cli';
import { writeFolder } from './support/folders';

const filesOf = (texts) => Object.entries(texts).map(([name, data]) => ({ name, data }));
const gdfOf = (texts, alignment) => buildIndexedGdf({ files: filesOf(texts), alignment });
const refusal = (cause) => ({ status: 1, stderr: expect.stringContaining(cause) });
const pathsIn = (run, archive) => run(`list ${archive}`).stdout.match(/(?<=\t)[^(].*/g);

test('a folder of archives is unpacked, changed, packed and compared as a batch', ({ cwd, run }) => {
  writeFolder(cwd, {
    'game/界面.gdf': gdfOf({ 'a.txt': 'one', 'b.txt': 'two', 'c.txt': 'three' }, 512),
    'game/sound.gdf': gdfOf({ 'a.txt': 'four', 'b.txt': 'five', 'c.txt': 'six' }, 4096),
    'game/old/sound.gdf': gdfOf({ 'd.txt': 'seven' }),
    'game/idle.gdf': gdfOf({ 'e.txt': 'eight' }),
  });
  expect(run('unpack game -o files --manifest').status).toBe(0);
  for (const against of ['files', 'files/_reliquary-manifest.csv'])
    expect(run(`verify game --against ${against}`).stdout.match(/the same as/g)).toHaveLength(4);

  rmSync(join(cwd, 'files/idle'), { recursive: true });
  writeFolder(cwd, {
    'files/界面/a.txt': 'ONE',
    'files/sound/a.txt': 'longer',
    'files/sound (old)/新.txt': 'new',
  });
  const packed = run('pack --base game -i files -o out');
  expect(packed).toMatchObject({ status: 0, stderr: expect.stringMatching(/skipped: .*idle.gdf/) });
  expect(packed.stdout.trim().split('\n')).toHaveLength(3);
  expect(run('verify out --against files').status).toBe(0);
  expect(run('cat out/sound.gdf a.txt').stdout).toBe('longer');
  expect(pathsIn(run, 'out/old/sound.gdf')).toEqual(['d.txt', '新.txt']);
  const offsetsOf = (archive) => JSON.parse(run(`list ${archive} --json`).stdout).map(({ offset }) => offset);
  expect(offsetsOf('out/界面.gdf')).toEqual([1024, 1536, 2048]);
  expect(offsetsOf('out/sound.gdf')).toEqual([4096, 8192, 12288]);

  const compared = run('verify game --against files --json');
  expect(compared.status).toBe(1);
  expect(JSON.parse(compared.stdout).map(({ differences }) => differences.map(({ kind }) => kind))).toEqual([
    ['notCompared'],
    ['notInArchive'],
    ['size'],
    ['content'],
  ]);

  writeFolder(cwd, { 'files/界面/😀.txt': 'has no GBK name', 'files/typo/a.txt': 'for none' });
  const partly = run('pack --base game -i files -o again');
  expect(partly).toMatchObject({ status: 1, stderr: expect.stringMatching(/typo[^]*😀/) });
  expect(Object.keys(readFolder(join(cwd, 'again')))).toHaveLength(2);
  const before = readFolder(join(cwd, 'game'), null);
  expect(run('pack --base game -i files -o game --force')).toMatchObject(refusal('never changed'));
  expect(readFolder(join(cwd, 'game'), null)).toEqual(before);
});

test('a namesake keeps its own folder when it is packed or compared without the others', ({ cwd, run }) => {
  writeFolder(cwd, {
    'game/data/res.gdf': gdfOf({ 'a.txt': 'data', 'b.txt': 'b' }),
    'game/patch/res.gdf': gdfOf({ 'a.txt': 'patch', 'b.txt': 'b' }),
  });
  run('unpack game -o files --manifest');
  for (const against of ['files', 'files/_reliquary-manifest.csv'])
    expect(run(`verify game/patch/res.gdf --against ${against}`).status).toBe(0);
  run('pack --base game/patch -i files -o out');
  expect(run('cat out/res.gdf a.txt').stdout).toBe('patch');
});

test('the patterns of a batch may name a subfolder, and its report names a damaged archive', ({
  cwd,
  run,
}) => {
  writeFolder(cwd, {
    'game/one.gdf': gdfOf({ 'a.txt': '1', 'b.txt': '2' }),
    'game/two.gdf': gdfOf({ 'a.txt': '1' }),
    'in/one/a.txt': '1',
    'in/one/b.txt': '2',
    'in/one/new.txt': '3',
    'in/two/new.txt': '3',
    'in/art/x.psd': 'source',
  });
  const flags = '--exclude ONE\\new.txt --exclude *.psd --exclude in/two --delete one/a.txt';
  expect(run(`pack --base game -i in -o out ${flags}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('0 added, 0 replaced, 1 deleted, 1 unchanged'),
    stderr: expect.stringContaining('No file matches --exclude in/two'),
  });
  expect([pathsIn(run, 'out/one.gdf'), pathsIn(run, 'out/two.gdf')]).toEqual([
    ['b.txt'],
    ['a.txt', 'new.txt'],
  ]);

  writeFolder(cwd, { 'game/junk.gdf': 'junk' });
  expect(run('verify game').stdout).toContain('junk.gdf: NOT CHECKED; This is not an MPQ');
  expect(JSON.parse(run('verify game --json').stdout)[0].damage[0].message).toContain('not an MPQ');
});

test('pack excludes and deletes by whole names, and writes a patch', ({ cwd, run }) => {
  const held = { 'a.txt': '1', 'data.txt': '2', 'x\\a.txt': '3', 'x\\[1].wav': '4', 'keep.psd': '5' };
  writeFolder(cwd, {
    'base.mpq': mpqOf('', held).buffer,
    'in/data.txt': 'changed',
    'in/deep/art.PSD': 'source',
    'in/src/notes.txt': 'source',
  });
  const packed = (flags) => {
    expect(run(`pack --base base.mpq -o out.mpq --force ${flags}`)).toMatchObject({ status: 0 });
    return pathsIn(run, 'out.mpq');
  };
  expect(packed('--delete a.txt --delete x\\[1].wav --compact')).toEqual(['data.txt', 'keep.psd', 'x/a.txt']);
  expect(packed('--delete x --delete *.PSD')).toEqual(['a.txt', 'data.txt']);
  expect(packed('-i in --exclude *.psd --exclude src --delete-missing')).toEqual(['data.txt', 'keep.psd']);
  expect(packed('-i in --exclude *.psd --only-changes')).toEqual(['data.txt', 'src/notes.txt']);
  expect(run('pack --base base.mpq --delete ta.txt -o no.mpq')).toMatchObject(refusal('No file matches'));
});

test('cat and the documents go to a file, and overwrite nothing unasked', ({ cwd, run }) => {
  const bytes = Buffer.from(randomBytes(5_000_000));
  const table =
    'ID;PWXL;N;E\r\nB;X2;Y2;D0\r\nC;X1;Y1;K"id"\r\nC;X2;K"name"\r\nC;X1;Y2;K"a"\r\nC;X2;K"侠客"\r\nE\r\n';
  writeFolder(cwd, {
    'a.mpq': mpqOf('', { 'x\\big.bin': bytes, 't.slk': table }).buffer,
    'work.csv': 'mine',
  });
  const piped = spawnSync(process.execPath, [CLI, 'cat', '-i', 'a.mpq', 'X/BIG.bin'], {
    cwd,
    maxBuffer: 1e7,
  });
  expect(piped.stdout.equals(bytes)).toBe(true);
  expect(run('cat a.mpq x\\big.bin -o new/big.bin')).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(cwd, 'new/big.bin')).equals(bytes)).toBe(true);
  expect(run('cat a.mpq t.slk --csv').stdout).toBe('\ufeffid,name\r\na,侠客\r\n');
  expect(run('cat a.mpq x/big.bin --csv')).toMatchObject(refusal('not a table'));
  expect(run('cat a.mpq big.bin -o none')).toMatchObject(refusal('Did you mean x/big.bin?'));
  expect(existsSync(join(cwd, 'none'))).toBe(false);

  for (const line of ['info', 'list', 'list --csv', 'strings', 'verify --json', 'check']) {
    expect(run(`${line} a.mpq -o doc --force`)).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(join(cwd, 'doc'), 'utf8')).toBe(run(`${line} a.mpq`).stdout);
  }
  expect(run('strings a.mpq -o work.csv')).toMatchObject(refusal('--force'));
  expect(run('list a.mpq -o a.mpq --force')).toMatchObject(refusal('never changed'));
  expect(readFileSync(join(cwd, 'work.csv'), 'utf8')).toBe('mine');
});

test('an unknown command gets the nearest, and each help has an example', ({ run }) => {
  expect(run('lsit --json a.mpq')).toMatchObject(refusal("unknown command 'lsit'\n(Did you mean list?)"));
  expect(run('x a.mpq')).toMatchObject(refusal('Did you mean unpack?'));
  expect(run('LIST a.mpq')).toMatchObject(refusal('Did you mean list?'));
  expect(run('a.mpq')).toMatchObject(refusal('reliquary list a.mpq'));
  expect(run('help cat').stdout).toContain('Example:\n  reliquary cat ');
});

test('equal inputs give equal bytes, in another place, order, zone and year', ({ cwd }) => {
  const texts = { 'a.txt': 'one', 'b.txt': 'two' };
  const files = Object.entries({
    'game/timed.mpq': mpqOf('', texts, { attributes: true }).buffer,
    'game/indexed.gdf': gdfOf(texts),
    'game/hashed.gdf': buildHashedGdf({ files: filesOf(texts) }),
    ...Object.fromEntries(
      ['timed', 'indexed', 'hashed'].flatMap((folder) =>
        ['a.txt', 'z.bin', 'm/新.txt'].map((path) => [`in/${folder}/${path}`, path.repeat(9000)]),
      ),
    ),
  });
  const outputs = [files, files.toReversed()].map((entries, at) => {
    const folder = writeFolder(join(cwd, `place ${at}`), Object.fromEntries(entries));
    for (const [path] of entries)
      utimesSync(join(folder, path), 1e9, path.includes('timed/') ? 1e9 : 1e9 + at);
    const clock = `data:text/javascript,const now=Date.now;Date.now=()=>now()+${at}e11`;
    const env = { ...process.env, TZ: ['UTC', 'Asia/Shanghai'][at] };
    for (const line of [
      'pack --base game -i in -o out',
      'pack -i in/hashed --format wow2 -o out/new.mpq',
      'diff out/timed.mpq --base game/timed.mpq -o out/a.mod.zip',
      'pack --base game/timed.mpq --mod out/a.mod.zip --shrink -o out/modded.mpq',
    ]) {
      const result = spawnSync(process.execPath, ['--import', clock, CLI, ...line.split(' ')], {
        cwd: folder,
        env,
      });
      expect(result.status, String(result.stderr)).toBe(0);
    }
    return readFolder(join(folder, 'out'), 'base64');
  });
  expect(Object.keys(outputs[0])).toHaveLength(6);
  expect(outputs[1]).toEqual(outputs[0]);
});
