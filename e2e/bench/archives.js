import { execFileSync } from 'node:child_process';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { runnerImport } from 'vite';
import { BUILD, ROOT } from '../support/servers.js';
import { KINDS, script, seeded, sound } from './data.js';

const MB = 1e6;
const MEMORY_DISK = '/dev/shm';

function hasRoom(folder, bytes) {
  return existsSync(folder) && statfsSync(folder).bavail * statfsSync(folder).bsize > bytes;
}

export const ON_DISK = join(ROOT, '.cache/bench');
/** The runs write and delete some 15 GB, so they work in memory where there is room. */
export const WORK =
  process.env.BENCH_WORK ??
  (hasRoom(MEMORY_DISK, 2000 * MB) ? join(MEMORY_DISK, 'reliquary-bench') : join(ON_DISK, 'work'));
export const CORPUS = [join(ROOT, '../shared/corpus')].find(existsSync);

const MIX_BYTES = Number(process.env.BENCH_MB ?? 270) * MB;
const REAL_ARCHIVES = /^(d2-mod-.*\.mpq|w3-candy-war.*\.w3x|.*\.SC2Map)$/;

/** The path of a file or folder in `WORK`, which `make` fills when it is first asked for. */
export async function made(name, make) {
  const path = join(WORK, name);
  mkdirSync(WORK, { recursive: true });
  if (!existsSync(path)) await make(path);
  return path;
}

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();

export function placed(...parts) {
  mkdirSync(dirname(join(...parts)), { recursive: true });
  return join(...parts);
}

function writeRealFiles(folder) {
  const archives = readdirSync(join(CORPUS, 'mpq')).filter((name) => REAL_ARCHIVES.test(name));
  const command = [join(BUILD, '.cli/main.js'), 'unpack', '-o', folder, '-i', ...archives];
  execFileSync(process.execPath, command, { cwd: join(CORPUS, 'mpq') });
  for (const path of filesIn(folder)) if (path.endsWith(')')) rmSync(join(folder, path));
}

/** Sizes are spread evenly on a log scale. */
function writeStandIns(folder, kinds) {
  const random = seeded(1);
  for (let index = 0; index < 700; index++) {
    const [extension, make] = kinds[index % kinds.length];
    const bytes = make(Math.floor(900 * 512 ** random()), random);
    writeFileSync(placed(folder, `set${index % 23}/asset${index}.${extension}`), bytes);
  }
}

/** Links to the files of `source`, over and over, up to `bytes`. The last copy is an even sample of them. */
function repeatFiles(source, folder, bytes) {
  const paths = filesIn(source);
  const copies = bytes / paths.reduce((sum, path) => sum + statSync(join(source, path)).size, 0);
  const random = seeded(3);
  for (let copy = 0; copy < copies; copy++) {
    for (const path of paths)
      if (random() < copies - copy) linkSync(join(source, path), placed(folder, `copy${copy}`, path));
  }
}

/** Real game files, or without the corpus stand-ins for them. */
export async function mixFolder() {
  const source = await made('files', CORPUS ? writeRealFiles : (folder) => writeStandIns(folder, KINDS));
  return made('mix', (folder) => repeatFiles(source, folder, MIX_BYTES));
}

export function smpqCreate(path, folder, codec, version = 1) {
  return [
    'smpq',
    ['-c', '-q', '-M', String(version), '-C', codec.toUpperCase(), path, ...filesIn(folder)],
    { cwd: folder },
  ];
}

export async function mixArchive(codec) {
  const folder = await mixFolder();
  return made(`${codec}.mpq`, (path) => execFileSync(...smpqCreate(path, folder, codec)));
}

export async function soundArchive() {
  const folder = await made('sounds', (path) => writeStandIns(path, [['wav', sound]]));
  return made('sounds.mpq', (path) => execFileSync(...smpqCreate(path, folder, 'HUFFMANN+ADPCM_MONO')));
}

/** Of files of 4 MB, a fifth of them compressed. Too large to be kept in memory. */
export function hugeArchive(gigabytes) {
  const path = join(ON_DISK, `${gigabytes}GB.mpq`);
  if (existsSync(path)) return path;
  const cwd = join(WORK, 'huge');
  const names = Array.from({ length: gigabytes * 250 }, (_, index) => `asset${index}.j`);
  writeFileSync(placed(cwd, names[0]), script(4 * MB, seeded(4)));
  for (const name of names.slice(1)) linkSync(join(cwd, names[0]), join(cwd, name));
  const smpq = (...args) => execFileSync('smpq', ['-q', ...args], { cwd });
  smpq('-c', '-M', '2', '-m', '4096', '-C', 'none', placed(path), ...names);
  smpq('-a', '-f', path, ...names.slice(0, names.length / 5));
  rmSync(cwd, { recursive: true });
  return path;
}

const mpqFixtures = async (file) => (await runnerImport(join(ROOT, 'src/core/containers/mpq', file))).module;

/** smpq rewrites an archive's tables after every file that it adds, which would take hours for these. */
function fixtureArchive(name, fixture) {
  return made(name, async (path) => {
    const { buildMpq } = await mpqFixtures('fixtures.ts');
    writeFileSync(path, buildMpq(await fixture()));
  });
}

/** Of 200 to 2,000 bytes. Every twentieth is a script that names another, which gives a search for names its start. */
async function smallFiles(count) {
  const { zlib } = (await mpqFixtures('blocks.fixtures.ts')).CODECS;
  const random = seeded(2);
  // Each fits one sector and recurs many times, so it is packed only once.
  const contents = Array.from({ length: 4096 }, (_, index) => {
    const data = KINDS[index % KINDS.length][1](200 + Math.floor(random() * 1800), random);
    const packed = zlib.pack(data);
    return { data, codec: { ...zlib, pack: () => packed } };
  });
  const nameOf = (index) =>
    `World\\Zone${index % 40}\\Area${index % 1000}\\Object_${index}.${KINDS[index % KINDS.length][0]}`;
  return Array.from({ length: count }, (_, index) => ({
    name: nameOf(index),
    ...(index % 20
      ? contents[index % contents.length]
      : { data: `call Preload("${nameOf(index + 1)}")\r\n`.repeat(9), codec: zlib }),
  }));
}

export const smallFilesArchive = (count, { listfile = true } = {}) =>
  fixtureArchive(`${count}${listfile ? '' : '-nameless'}.mpq`, async () => ({
    files: await smallFiles(count),
    version: 2,
    ...(!listfile && { listfile }),
  }));

export const scriptArchive = () =>
  fixtureArchive('script.mpq', () => ({
    files: [{ name: 'war3map.j', data: script(10 * MB, seeded(5)), codec: 'zlib' }],
  }));
