import { execFileSync } from 'node:child_process';
import { existsSync, linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { KINDS, seeded, sound } from './data.js';

export const WORK = fileURLToPath(new URL('../../.cache/bench', import.meta.url));
const FLUSH_ONCE = fileURLToPath(new URL('flushOnce.c', import.meta.url));
const MB = 2 ** 20;
/** A command line holds only so many names. */
const NAMES_PER_CALL = 25_000;

/** Sizes are spread evenly on a log scale, from this to 512 times as much. */
const SMALLEST = { typical: 512, large: 4096 };

function* gameFiles(bytes, smallest, kinds = KINDS) {
  const random = seeded(1);
  for (let index = 0, total = 0; total < bytes; index++) {
    const [extension, make] = kinds[index % kinds.length];
    const size = Math.min(bytes - total + 64, Math.floor(smallest * 512 ** random()));
    total += size;
    yield [`data/set${index % 23}/asset${index}.${extension}`, make(size, random)];
  }
}

function* smallFiles(count) {
  const random = seeded(2);
  for (let index = 0; index < count; index++) {
    const [extension, make] = KINDS[index % KINDS.length];
    yield [
      `World/Zone${index % 40}/Area${index % 1000}/Object_${index}.${extension}`,
      make(200 + Math.floor(random() * 1800), random),
    ];
  }
}

/** `copies` lists a codec for each further copy of the files, which is how the large archives get their size. */
const RECIPES = {
  pkware: { files: () => gameFiles(256 * MB, SMALLEST.typical), codec: 'PKWARE' },
  zlib: { files: () => gameFiles(256 * MB, SMALLEST.typical) },
  zlibTenth: { files: () => gameFiles(25.6 * MB, SMALLEST.typical) },
  pkwareLarge: { files: () => gameFiles(256 * MB, SMALLEST.large), codec: 'PKWARE' },
  zlibLarge: { files: () => gameFiles(256 * MB, SMALLEST.large) },
  sounds: {
    files: () => gameFiles(128 * MB, SMALLEST.large, [['wav', sound]]),
    codec: 'HUFFMANN+ADPCM_MONO',
  },
  files10k: { files: () => smallFiles(10_000) },
  files100k: { files: () => smallFiles(100_000) },
  files200k: { files: () => smallFiles(200_000) },
  oneGB: { files: () => gameFiles(256 * MB, SMALLEST.large), copies: Array(4).fill('none') },
  fiveGB: {
    files: () => gameFiles(256 * MB, SMALLEST.large),
    copies: [...Array(3).fill('ZLIB'), ...Array(19).fill('none')],
    version: 2,
  },
};

/** The path of an archive written by smpq. It is made once and kept. */
export function archive(name) {
  const path = join(WORK, `${name}.mpq`);
  if (existsSync(path)) return path;
  console.error(`Generating ${name}.mpq`);
  const { files, codec = 'ZLIB', copies = [], version = 1 } = RECIPES[name];
  const cwd = join(WORK, 'input');
  const placed = (file) => (mkdirSync(dirname(join(cwd, file)), { recursive: true }), join(cwd, file));
  rmSync(cwd, { recursive: true, force: true });
  const names = Array.from(files(), ([file, bytes]) => (writeFileSync(placed(file), bytes), file));
  const groups = copies.map((copyCodec, copy) => [
    copyCodec,
    names.map((file) => (linkSync(join(cwd, file), placed(`copy${copy}/${file}`)), `copy${copy}/${file}`)),
  ]);

  const slots = 2 ** Math.ceil(Math.log2(names.length * (copies.length + 1) * 1.25));
  const env = { ...process.env, LD_PRELOAD: './flushOnce.so' };
  execFileSync('cc', ['-shared', '-fPIC', '-o', env.LD_PRELOAD, FLUSH_ONCE, '-ldl'], { cwd });
  const smpq = (...args) => execFileSync('smpq', ['-q', ...args], { cwd, env });
  smpq('-c', '-M', String(version), '-m', String(slots), 'out.mpq');
  for (const [groupCodec, group] of [[codec, names], ...groups]) {
    for (let at = 0; at < group.length; at += NAMES_PER_CALL)
      smpq('-a', '-C', groupCodec, 'out.mpq', ...group.slice(at, at + NAMES_PER_CALL));
  }
  renameSync(join(cwd, 'out.mpq'), path);
  rmSync(cwd, { recursive: true });
  return path;
}
