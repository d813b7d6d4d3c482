import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BUILD } from '../../support/servers.js';
import { mixArchive, mixFolder, smallFilesArchive, smpqCreate, soundArchive, WORK } from '../archives.js';
import { ratio } from '../results.js';
import { offlineCopyMade, reload, seconds, withApp, zipSeconds } from '../session.js';

const run = promisify(execFile);
const reliquary = (...args) => run(process.execPath, [join(BUILD, '.cli/main.js'), ...args]);

async function secondsInFolder(work) {
  const cwd = join(WORK, 'output');
  mkdirSync(cwd, { recursive: true });
  return seconds(() => work(cwd)).finally(() => rmSync(cwd, { recursive: true }));
}

const nativeSeconds = (path) => secondsInFolder((cwd) => run('smpq', ['-x', '-q', '-n', path], { cwd }));

async function nativePack(codec, repeat) {
  const [folder, path] = [await mixFolder(), join(WORK, `${codec}.mpq`)];
  return repeat(async () => {
    rmSync(path, { force: true });
    const time = await seconds(() => run(...smpqCreate(path, folder, codec)));
    return { time, size: statSync(path).size };
  }, 1);
}

/** smpq takes long on one core, so it packs both archives once and side by side. They are kept, to be extracted. */
let nativePacks;

const packing = (codec, format, limit) => ({
  what: `\`reliquary pack\`, ${codec} ÷ \`smpq -c\``,
  target: `${limit}, at most 2% larger`,
  async measure({ repeat }) {
    const folder = await mixFolder();
    nativePacks ??= await Promise.all([nativePack('zlib', repeat), nativePack('PKWARE', repeat)]);
    const native = nativePacks[codec === 'zlib' ? 0 : 1];
    const ours = await repeat(async () => {
      const path = join(WORK, 'packed.mpq');
      const time = await seconds(() => reliquary('pack', '-i', folder, '-o', path, '--format', format));
      const { size } = statSync(path);
      rmSync(path);
      return { time, size };
    });
    const { result, met } = ratio(ours.time, native.time, limit);
    const size = ours.size / native.size;
    return { result: `${result}, ${(100 * size).toFixed(1)}% of its size`, met: met && size <= 1.02 };
  },
});

const unpacking = (codec, pageLimit) => ({
  what: `Page, from picking a ${codec} archive to the saved zip ÷ \`smpq -x\``,
  target: pageLimit.toFixed(1),
  async measure({ repeat }) {
    const path = await mixArchive(codec);
    async function twoVisits(page) {
      const first = await zipSeconds(page, path);
      await offlineCopyMade(page);
      await reload(page);
      return { first, later: await zipSeconds(page, path) };
    }
    // In turn, since the machine's speed drifts.
    const { first, later, command, native } = await repeat(async () => ({
      ...(await withApp(twoVisits, { firstVisit: true })),
      command: await secondsInFolder((cwd) => reliquary('unpack', '-i', path, '-o', cwd)),
      native: await nativeSeconds(path),
    }));
    const firstLimit = (pageLimit + 0.2).toFixed(1);
    return [
      ratio(later, native, pageLimit),
      { what: 'The same on a first visit', target: firstLimit, ...ratio(first, native, Number(firstLimit)) },
      { what: '`reliquary unpack` of it ÷ `smpq -x`', target: 0.7, ...ratio(command, native, 0.7) },
    ];
  },
});

const inPage = (what, archive, target) => ({
  what: `Page, ${what} to a zip ÷ \`smpq -x\``,
  target,
  onlyWhenNamed: true,
  async measure({ repeat }) {
    const path = await archive();
    const { ours, native } = await withApp((page) =>
      repeat(async () => ({
        ours: await reload(page).then(() => zipSeconds(page, path)),
        native: await nativeSeconds(path),
      })),
    );
    return ratio(ours, native, target);
  },
});

export default {
  'pack-zlib': packing('zlib', 'warcraft3', 0.5),
  'pack-pkware': packing('PKWARE', 'diablo2', 0.3),
  zlib: unpacking('zlib', 1),
  pkware: unpacking('PKWARE', 1.1),
  sounds: inPage('Huffman + ADPCM sounds', soundArchive, 1),
  'small-files': inPage('150,000 small files', () => smallFilesArchive(150_000), 1),
};
