/** Each job on a small input and on one ten times as large, which shows what grows faster than its input. */
import { join } from 'node:path';
import { WORK } from '../archives.js';
import { compressedGdf, folderOf, icons, modArchive, modFiles } from '../mod.js';
import { reliquary, script, secondsInFolder } from '../programs.js';
import { shown } from '../results.js';
import { downloaded, downloadSeconds, idle, open, press, seconds, until, withApp } from '../session.js';

const SIZES = [1000, 10_000];

const inputsOf = async (count) => ({
  count,
  mod: await modArchive(count),
  edition: await modArchive(count, 1),
  folder: await folderOf(`mod-${count}`, () => modFiles(count, 1)),
  gdf: await compressedGdf(count),
  icons: await icons(count / 10),
});

const COMMANDS = {
  list: ({ mod }) => ['list', '-i', mod],
  'list --csv': ({ mod }) => ['list', '--csv', '-i', mod],
  info: ({ mod }) => ['info', '-i', mod],
  verify: ({ mod }) => ['verify', '-i', mod],
  strings: ({ mod }) => ['strings', '-i', mod],
  unpack: ({ mod }, to) => ['unpack', '-i', mod, '-o', to],
  'unpack --merged': ({ mod, edition }, to) => ['unpack', '--merged', '-i', mod, edition, '-o', to],
  'unpack, compressed GDF': ({ gdf }, to) => ['unpack', '-i', gdf, '-o', to],
  'unpack --png, icons': ({ icons }, to) => ['unpack', '--png', '-i', icons.archive, '-o', to],
  'pack --base': ({ mod, folder }, to) => ['pack', '-i', folder, '--base', mod, '-o', join(to, 'a.mpq')],
  'pack, hashed GDF': ({ folder }, to) => [
    'pack',
    '-i',
    folder,
    '--format',
    'gdf-hashed',
    '-o',
    join(to, 'a.gdf'),
  ],
};

/** Each is called for every file of the mod, or every icon, and then the archive is saved if it changed. */
const CALLS = {
  read: (archive, { path }) => archive.read(path),
  write: (archive, { path }) => archive.write(`new/${path}`, path),
  rename: (archive, { path }) => archive.rename(path, `new/${path}`),
  delete: (archive, { path }) => archive.delete(path),
  readPng: (archive, { path }) => archive.readPng(path),
};

async function callForEach({ openArchive }, fs, path, source, call, output) {
  const [archive, each] = [await openArchive(source), eval(call)];
  for (const entry of archive.entries) if (!entry.path.startsWith('(')) await each(archive, entry);
  if (!/read/.test(call)) await archive.saveTo(path.join(output, 'a.mpq'));
}

async function choose(page, menu, command) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: command }).click();
}

async function opened(page, ...paths) {
  await page.getByLabel('Open archives').setInputFiles(paths);
  await until(page, '[role=treeitem]');
  await idle(page);
}

const secondsUntil = (page, text, start) =>
  seconds(() => start().then(() => page.getByText(text).first().waitFor()));
const secondsToNotice = (page, start) => seconds(() => start().then(() => until(page, '.notice')));

const IN_PAGE = {
  open: (page, { mod }) => seconds(() => open(page, mod).then(() => idle(page))),
  verify: (page, { mod }) => opened(page, mod).then(() => secondsToNotice(page, () => press(page, 'Verify'))),
  'extract a compressed GDF': (page, { gdf }) =>
    downloadSeconds(page, () => open(page, gdf).then(() => press(page, 'Extract all'))),
  async 'extract into a folder'(page, { mod }) {
    await opened(page, mod);
    // The system's picker cannot be driven, so the origin's private folder stands in.
    await page.evaluate(() => void (window.showDirectoryPicker = () => navigator.storage.getDirectory()));
    return secondsToNotice(page, () => choose(page, 'More ways to extract', 'Extract into a folder'));
  },
  async 'extract icons as PNG'(page, { icons }) {
    await opened(page, icons.archive).then(() =>
      choose(page, 'More ways to extract', 'Extract with options'),
    );
    await page.getByLabel('Convert pictures and sprites to PNG').check();
    return downloadSeconds(page, () => press(page, 'Extract'));
  },
  async search(page, { mod }) {
    await opened(page, mod).then(() => choose(page, 'Tools', 'Search in contents'));
    await page.getByLabel('Find in all archives').fill('no such text');
    return seconds(async () => {
      await press(page, 'Search');
      await until(page, 'main[aria-busy=true]').then(() => idle(page));
    });
  },
  async compare(page, { mod, edition }) {
    await opened(page, mod, edition).then(() => choose(page, 'Tools', 'Compare two archives'));
    return secondsUntil(page, /0 added, [\d,]+ changed/, () => press(page, 'Compare'));
  },
  async 'import a zip and save'(page, { mod, edition }) {
    const zip = join(WORK, 'edition.zip');
    await opened(page, edition);
    await (await downloaded(page, () => press(page, 'Extract all'))).saveAs(zip);
    await page.reload().then(() => opened(page, mod));
    return downloadSeconds(page, async () => {
      await page.getByLabel('Import changes').setInputFiles(zip);
      await page
        .getByText(/[\d,]+ replaced/)
        .first()
        .waitFor();
      await idle(page);
      await press(page, 'Save archive');
    });
  },
};

const atBothSizes = (label, jobs, time) => ({
  onlyWhenNamed: true,
  async measure({ repeat }) {
    const [few, many] = [await inputsOf(SIZES[0]), await inputsOf(SIZES[1])];
    const rows = [];
    for (const [name, job] of Object.entries(jobs)) {
      const { small, large } = await repeat(
        async () => ({ small: await time(job, few), large: await time(job, many) }),
        1,
      );
      rows.push({ what: label(name), result: `${shown(small)}, ${shown(large)} s` });
    }
    return rows;
  },
});

export default {
  'growth-page': atBothSizes(
    (name) => `Page, ${name}`,
    IN_PAGE,
    (job, inputs) => withApp((page) => job(page, inputs)),
  ),
  'growth-commands': atBothSizes(
    (name) => name.replace(/^[^,]+/, '`$&`'),
    COMMANDS,
    (job, inputs) => secondsInFolder((folder) => reliquary(...job(inputs, folder))),
  ),
  'growth-library': atBothSizes(
    (name) => `\`${name}\` for each file`,
    CALLS,
    (call, { mod, icons }) =>
      secondsInFolder((folder) =>
        script(callForEach, call === CALLS.readPng ? icons.archive : mod, String(call), folder),
      ),
  ),
};
