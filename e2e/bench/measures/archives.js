import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  made,
  mixArchive,
  mixFolder,
  smallFilesArchive,
  smpqCreate,
  soundArchive,
  WORK,
} from '../archives.js';
import { reliquary, run, script, secondsInFolder } from '../programs.js';
import { ratio } from '../results.js';
import { offlineCopyMade, reload, seconds, withApp, zipSeconds } from '../session.js';

const nativeSeconds = (path) => secondsInFolder((cwd) => run('smpq', ['-x', '-q', '-n', path], { cwd }));

async function extractTo({ openArchive }, fs, path, archive, folder) {
  await (await openArchive(archive)).extractTo(folder);
}

async function extractByCallback({ openArchive }, fs, path, archive, folder) {
  const made = new Set();
  await (
    await openArchive(archive)
  ).extract((name, bytes) => {
    const parent = path.dirname(name);
    if (!made.has(parent)) fs.mkdirSync(path.join(folder, parent), { recursive: true });
    made.add(parent);
    fs.writeFileSync(path.join(folder, name), bytes);
  });
}

async function packFolder({ createArchive }, fs, path, folder, output, format) {
  const archive = await createArchive(format);
  const names = fs.readdirSync(folder, { recursive: true });
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  await archive.importFiles(files.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
  await archive.saveTo(output);
}

async function nativePack(codec) {
  const [folder, path] = [await mixFolder(), join(WORK, `${codec}.mpq`)];
  rmSync(path, { force: true });
  const time = await seconds(() => run(...smpqCreate(path, folder, codec)));
  return { time, size: statSync(path).size };
}

/** smpq takes long on one core, so it packs both archives once and side by side. They are kept, to be extracted. */
let nativePacks;

const packing = (codec, format) => ({
  async measure({ repeat }) {
    const folder = await mixFolder();
    nativePacks ??= await Promise.all([nativePack('zlib'), nativePack('PKWARE')]);
    const native = nativePacks[codec === 'zlib' ? 0 : 1];
    let size;
    const { command, library } = await repeat(
      async () => ({
        command: await secondsInFolder(async (output) => {
          await reliquary('pack', '-i', folder, '-o', join(output, 'a.mpq'), '--format', format);
          size = statSync(join(output, 'a.mpq')).size;
        }),
        library: await secondsInFolder((output) => script(packFolder, folder, join(output, 'a.mpq'), format)),
      }),
      3,
    );
    return [
      {
        what: `\`reliquary pack\`, ${codec} ÷ \`smpq -c\``,
        result: `${ratio(command, native.time)}, ${((100 * size) / native.size).toFixed(1)}% of its size`,
      },
      { what: 'The library ÷ the command', result: ratio(library, command) },
    ];
  },
});

const unpacking = (codec) => ({
  async measure({ repeat }) {
    const path = await mixArchive(codec);
    async function twoVisits(page) {
      const first = await zipSeconds(page, path);
      await offlineCopyMade(page);
      await reload(page);
      return { first, later: await zipSeconds(page, path) };
    }
    // In turn, since the machine's speed drifts.
    const { first, later, native, command, library, callback } = await repeat(async () => ({
      ...(await withApp(twoVisits, { firstVisit: true })),
      native: await nativeSeconds(path),
      command: await secondsInFolder((folder) => reliquary('unpack', '-i', path, '-o', folder)),
      library: await secondsInFolder((folder) => script(extractTo, path, folder)),
      callback: await secondsInFolder((folder) => script(extractByCallback, path, folder)),
    }));
    return [
      {
        what: `Page, from picking a ${codec} archive to the saved zip ÷ \`smpq -x\``,
        result: ratio(later, native),
      },
      { what: 'The same on a first visit', result: ratio(first, native) },
      { what: '`reliquary unpack` ÷ `smpq -x`', result: ratio(command, native) },
      { what: 'The library’s `extractTo` ÷ the command', result: ratio(library, command) },
      { what: 'Its `extract`, writing each file ÷ the command', result: ratio(callback, command) },
    ];
  },
});

const inPage = (what, archive) => ({
  what: `Page, ${what} to a zip ÷ \`smpq -x\``,
  onlyWhenNamed: true,
  async measure({ repeat }) {
    const path = await archive();
    const { ours, native } = await withApp((page) =>
      repeat(async () => ({
        ours: await reload(page).then(() => zipSeconds(page, path)),
        native: await nativeSeconds(path),
      })),
    );
    return ratio(ours, native);
  },
});

async function starting({ repeat }) {
  const [path, nothing] = [
    await smallFilesArchive(10),
    await made('empty.js', (file) => writeFileSync(file, '')),
  ];
  const { list, empty } = await repeat(
    async () => ({
      list: 1000 * (await seconds(() => reliquary('list', '-i', path))),
      empty: 1000 * (await seconds(() => run(process.execPath, [nothing]))),
    }),
    21,
  );
  return ratio(list, empty, 'ms');
}

export default {
  'pack-zlib': packing('zlib', 'warcraft3'),
  'pack-pkware': packing('PKWARE', 'diablo2'),
  zlib: unpacking('zlib'),
  pkware: unpacking('PKWARE'),
  start: { what: '`reliquary list` of 10 files ÷ an empty Node program', measure: starting },
  sounds: inPage('Huffman + ADPCM sounds', soundArchive),
  'small-files': inPage('150,000 small files', () => smallFilesArchive(150_000)),
};
