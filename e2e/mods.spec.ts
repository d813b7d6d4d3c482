import { existsSync, readFileSync, symlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { mergeTests } from '@playwright/test';
import { expect, test as appTest, unzip, upload } from './support/app';
import { mpqOf } from './support/archives';
import { CLI, readFolder, test as cliTest } from './support/cli';
import { dropOn } from './support/drop';
import { writeFolder } from './support/folders';
import { serveApp } from './support/servers';

const test = mergeTests(appTest, cliTest);
const tableOf = (...rows) =>
  ['name legs cost', ...rows].map((row) => `${row.replaceAll(' ', '\t')}\r\n`).join('');
const petsOf = (name, rows, others = {}) =>
  mpqOf(name, { 'pets.tsv': tableOf(...rows), 'readme.txt': 'Pets', ...others });
const BASE = petsOf('pets.mpq', ['cat 4 10', 'dog 4 12', 'hen 2 3']);
const CHEAP = petsOf('cheap.mpq', ['cat 3 1', 'dog 4 2', 'hen 2 3', 'ant 6 1'], { 'ant.bin': 'ant' });
const DEAR = petsOf('dear.mpq', ['cat 5 90', 'dog 4 80', 'hen 2 70', 'yak 4 99']);
const ARCHIVES = Object.fromEntries([BASE, CHEAP, DEAR].map(({ name, buffer }) => [name, buffer]));

async function petsIn(bytes) {
  const { openArchive } = await import(pathToFileURL(join(CLI, '../library.js')).href);
  return Buffer.from(await (await openArchive(bytes)).read('pets.tsv')).toString();
}

function modsIn(cwd, run) {
  writeFolder(cwd, ARCHIVES);
  return ['cheap', 'dear'].map((name) => {
    expect(run(`diff --base pets.mpq -i ${name}.mpq -o ${name}.mod.zip`).status).toBe(0);
    return upload(`${name}.mod.zip`, readFileSync(join(cwd, `${name}.mod.zip`)));
  });
}

test('the command line prints differences, and merges only once conflicts are settled', async ({
  cwd,
  run,
}) => {
  modsIn(cwd, run);
  expect(run('diff --base pets.mpq -i cheap.mpq').stdout).toContain(
    'added\tant.bin\nchanged\tpets.tsv\tcat\tlegs\t4\t3\n',
  );
  const merge = 'pack --base pets.mpq --mod cheap.mod.zip --mod dear.mod.zip -o out.mpq';
  const refused = run(merge);
  expect(refused.stderr).toContain(
    'conflict: dear.mod.zip: pets.tsv: dog: cost: cheap.mod.zip has "2", dear.mod.zip has "80" (was "12")',
  );
  expect([refused.status, existsSync(join(cwd, 'out.mpq'))]).toEqual([1, false]);
  expect(run(`${merge} --prefer first`).status).toBe(0);
  expect(await petsIn(readFileSync(join(cwd, 'out.mpq')))).toBe(
    tableOf('cat 3 1', 'dog 4 2', 'hen 2 70', 'ant 6 1', 'yak 4 99'),
  );
  for (const line of [
    'diff --base pets.mpq -i pets.mpq -o none.mod.zip',
    'pack --base pets.mpq --mod cheap.mod.zip -o cheap.mod.zip --force',
    'pack --base pets.mpq --mod dear.mpq -o x.mpq',
  ])
    expect(run(line).status, line).toBe(1);
});

test('a mod’s folder is its zip unpacked, is written again in place, and has no links followed', async ({
  cwd,
  run,
}) => {
  const [cheap] = modsIn(cwd, run);
  run('diff --base pets.mpq -i cheap.mpq -o mod');
  expect(readFolder(join(cwd, 'mod'))).toEqual(
    Object.fromEntries([...(await unzip(cheap.buffer))].map(([path, bytes]) => [path, String(bytes)])),
  );
  expect(run('pack --base pets.mpq -i mod -o out.mpq').stderr).toContain('give it with --mod');
  expect(run('pack --base pets.mpq --mod mod -o out.mpq').stdout).toContain('mod: made 5 changes');

  writeFolder(cwd, { 'mod/README.md': 'Mine' });
  expect(run('diff --base pets.mpq -i dear.mpq -o mod').status).toBe(0);
  expect(Object.keys(readFolder(join(cwd, 'mod'))).sort()).toEqual([
    'README.md',
    'reliquary-mod.json',
    'tables/pets.tsv.jsonl',
  ]);
  rmSync(join(cwd, 'mod/tables/pets.tsv.jsonl'));
  symlinkSync('../README.md', join(cwd, 'mod/tables/pets.tsv.jsonl'));
  expect(run('pack --base pets.mpq --mod mod -o other.mpq').stderr).toContain('links are not followed');
  expect(run('diff --base pets.mpq -i dear.mpq -o mod').stderr).toContain('--force');
});

test('mods that are dropped first ask for their archive, and conflicts take a choice at each level', async ({
  app,
  page,
  cwd,
  run,
}) => {
  await app.open(...modsIn(cwd, run));
  await expect(page.getByText('cheap.mod.zip, dear.mod.zip need pets.mpq.')).toBeVisible();
  await app.open(mpqOf('music.mpq', { 'a.txt': 'la' }));
  await expect(app.alert).toContainText('music.mpq is another archive');
  await app.pick(() => app.button('Choose your copy…').click(), [BASE]);

  const choose = (group, side) =>
    app.dialog
      .getByRole('radiogroup', { name: group, exact: true })
      .getByRole('radio', { name: side })
      .check();
  await expect(app.dialog).toContainText('3 conflicts need a choice');
  await expect(app.button('Apply')).toBeDisabled();
  expect((await new AxeBuilder({ page }).include('[role=dialog]').analyze()).violations).toEqual([]);
  await choose('All conflicts of dear.mod.zip', 'Keep cheap');
  await choose('All of pets.tsv', 'Take dear');
  await choose('cat', 'Keep cheap');
  await choose('cat cost', '90');
  await app.apply();
  expect(await petsIn((await app.save()).bytes)).toBe(
    tableOf('cat 3 90', 'dog 4 80', 'hen 2 70', 'ant 6 1', 'yak 4 99'),
  );
  await app.button('Undo').click();
  await expect(app.row('ant.bin')).toHaveCount(0);
  await expect(app.button('Undo')).toBeDisabled();
});

test('a mod that waits for another archive does not hold up the next one', async ({
  app,
  page,
  cwd,
  run,
}) => {
  await app.open(mpqOf('music.mpq', { 'a.txt': 'la' }));
  await app.importChanges(upload('a.txt', 'do'));
  const { name, bytes } = await app.download(() => app.choose('More ways to save', 'Save as a mod file'));
  await app.button('Undo').click();
  await dropOn(app.row('a.txt'), modsIn(cwd, run)[0]);
  await expect(app.alert).toContainText('music.mpq is another archive');
  await dropOn(app.row('a.txt'), upload(name, bytes));
  await app.apply();
  await expect(app.button('Undo')).toBeEnabled();
  await expect(page.getByText('cheap.mod.zip needs pets.mpq.')).toBeVisible();
});

test('changes are saved as a mod, which a link brings and a drop on the tree applies', async ({
  app,
  page,
}) => {
  await app.open(BASE);
  await app.importChanges(upload('pets.tsv', tableOf('cat 4 11', 'dog 4 12', 'hen 2 3')));
  const { name, bytes } = await app.download(() => app.choose('More ways to save', 'Save as a mod file'));
  expect([name, String((await unzip(bytes)).get('tables/pets.tsv.jsonl'))]).toEqual([
    'pets.mod.zip',
    '{"set":["cat"],"column":"cost","was":"10","is":"11"}\n',
  ]);
  await app.button('Undo').click();
  await dropOn(app.row('readme.txt'), upload(name, bytes));
  await expect(app.dialog).toContainText('10 → 11');
  await app.button('Cancel').click();
  await app.idle();
  await expect(app.button('Undo')).toBeDisabled();

  const site = await serveApp({ extra: (_, response) => response.end(bytes) });
  await page.goto(`${site.url}#mod=/pets.mod.zip`);
  await app.pick(() => app.button('Choose your copy…').click(), [BASE]);
  await app.apply();
  expect(await petsIn((await app.save()).bytes)).toContain('cat\t4\t11');
  site.close();
});

test('the merged view counts what is hidden, and merges the archives as mods', async ({ app, page }) => {
  await app.open(...[BASE, CHEAP, DEAR].map(({ name, buffer }, at) => upload(`${at}-${name}`, buffer)));
  await app.choose('Tools', /merged/i);
  await expect(page.getByRole('region', { name: 'Hidden files' })).toContainText(
    '2-dear.mpq hides 2 files of 1-cheap.mpq.',
  );
  await app.button('Merge as mods…').click();
  await app.dialog.getByRole('radio', { name: 'Take 2-dear.mpq' }).first().check();
  await app.apply();
  expect(await petsIn((await app.save()).bytes)).toBe(
    tableOf('cat 5 90', 'dog 4 80', 'hen 2 70', 'ant 6 1', 'yak 4 99'),
  );
});

test('a comparison is saved as a mod, and a mod’s folder is applied', async ({ app, cwd }) => {
  await app.open(BASE, CHEAP);
  await app.choose('Tools', 'Compare');
  await app.dialog.getByRole('button', { name: 'Compare' }).click();
  const { bytes } = await app.download(() => app.button('Save as a mod file').click());
  await app.pick(
    () => app.button('Open a folder').click(),
    writeFolder(join(cwd, 'cheap'), Object.fromEntries(await unzip(bytes))),
  );
  await expect(app.dialog).toContainText('Apply mods to pets.mpq');
  await app.apply();
  await expect(app.row('ant.bin')).toContainText('added');
});
