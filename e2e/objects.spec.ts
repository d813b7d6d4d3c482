import { buildMpq } from '../src/core/containers/mpq/fixtures';
import { warcraftMap } from '../src/core/games/warcraft3/fixtures';
import { gameFiles, mapFiles } from '../src/core/games/warcraft3/objects/fixtures';

import { lacksShared, sharedPath } from '../src/testing/environment';
import { expect, test, upload } from './support/app';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function goTo(page, name) {
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill(name);
  await page.getByRole('option').filter({ hasText: name }).first().click();
  await expect(page.locator('.object-page > .row').first()).toContainText(name);
}

async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

async function pick(page, text) {
  await page.keyboard.type(text);
  await expect(
    page.getByRole('option', { selected: true }).filter({ hasText: new RegExp(text, 'i') }),
  ).toBeVisible();
  await page.keyboard.press('Enter');
}

async function changeLines(app) {
  await app.button(/^\d+ changes?$/).click();
  const lines = app.dialog.getByRole('list', { name: 'Changes to objects' }).locator('li > span');
  await expect(lines.first()).toBeVisible();
  const texts = await lines.allTextContents();
  await app.snap('changes');
  await app.page.keyboard.press('Escape');
  return texts;
}

const saved = async (app) =>
  (await import('../.cli/library.js')).openArchive(new Uint8Array((await app.save()).bytes));

test('objects are edited by name, beside the game’s own values', async ({ app, page }) => {
  const files = Object.entries(gameFiles).map(([name, data]) => ({ name, data }));
  await app.open(upload('War3Patch.mpq', buildMpq({ files })));
  await app.open(upload('isle.w3x', warcraftMap(mapFiles)));
  await goTo(page, 'Footman');
  await expect(page.getByText('Life, at most')).toBeVisible();
  await type(page, 'Hit points', '-5');
  await expect(app.alert).toContainText('nothing below 1');
  await field(page, 'Hit points').fill('');
  await page.keyboard.type('80');
  await expect(page.getByText('The game’s: 420')).toBeVisible();
  await page.keyboard.type('0\n');
  await page.getByRole('combobox', { name: 'Armour type' }).selectOption('Divine');
  await app.button('Abilities: add').click();
  await pick(page, 'hail');
  await app.button('Add a field').click();
  await pick(page, 'food cost');
  await page.keyboard.type('3\n');
  await app.snap('stock');
  expect(await changeLines(app)).toEqual([
    'Footman, hit points: 420 → 800',
    'Footman, food cost: the game’s value → 3',
    'Footman, armour type: heavy → divine',
    'Footman, abilities: ∅ → Hail',
  ]);
  for (let step = 0; step < 4; step++) await app.button('Undo').click();
  await expect(field(page, 'Hit points')).toHaveValue('420');
  await expect(app.button('Undo')).toBeDisabled();

  await app.button('New object').click();
  await pick(page, 'rider');
  await page.keyboard.type('Lancer');
  await expect(app.dialog).toContainText('h001');
  await page.keyboard.press('Enter');
  await app.button('Sleet').click();
  await app.button('Used by').click();
  await app.button('Lancer').click();
  // A save takes in what is still being typed.
  await field(page, 'Hit points').fill('750');
  expect(await (await saved(app)).readFields('unit', 'h001')).toEqual({ unam: 'Lancer', uhpm: 750 });
});

test('a field stores nothing but what was meant', async ({ app, page }) => {
  await app.open(upload('isle.w3x', warcraftMap(mapFiles)));
  await goTo(page, 'Guard');
  const life = field(page, 'Hit points');
  const typeAndPause = async () => {
    await life.fill('60000');
    await expect(app.button('1 change')).toBeVisible();
  };
  await typeAndPause();
  await page.keyboard.press('Escape');
  await expect(life).toHaveValue('500');
  await expect(app.button('1 change')).toBeHidden();
  await typeAndPause();
  await page.keyboard.type('0\n');
  await app.button('Discard').click();
  await expect(life).toHaveValue('500');
  await expect(app.button('1 change')).toBeHidden();

  await type(page, 'Hit points', '700');
  await expect(app.button('1 change')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(life).toHaveValue('500');
  await page.keyboard.press('Control+y');
  await expect(life).toHaveValue('700');

  await type(page, 'Name', 'Warden');
  await type(page, 'Long tooltip', 'Brave');
  expect(await (await saved(app)).readFields('unit', 'h000')).toMatchObject({
    uhpm: 700,
    unam: 'Warden',
    utub: 'Brave\n',
  });
});

test('the table of objects is edited in the grid and through CSV', async ({ app, page }) => {
  await app.open(upload('isle.w3x', warcraftMap(mapFiles)));
  await app.select('war3map.w3a');
  await app.button('Objects').click();
  await app.button('As a table').click();
  await page.getByRole('gridcell', { name: '6 wave count' }).click();
  await page.keyboard.type('8\n');
  await expect(app.button('1 change')).toBeVisible();
  const { bytes } = await app.download(() => app.button('Export as CSV').click());
  expect(bytes.toString()).toMatch(/Cooldown \{acdn\}.*\r\nHail,A000,1,8,/);

  const importCsv = (text) => page.getByLabel('Import CSV').setInputFiles(upload('balance.csv', text));
  await importCsv('id;level;冷却时间 {acdn}\nA000;1;7\nA777;1;7\n');
  await expect(app.alert).toContainText('no row with this id');
  await importCsv('id;level;冷却时间 {acdn};DataA\nA000;2;7,5;9\n');
  await expect(page.getByText('balance.csv changed 2 values.')).toBeVisible();
  expect(await (await saved(app)).readFields('ability', 'A000')).toMatchObject({
    acdn: { 2: 7.5 },
    Hbz1: { 1: 8, 2: 9 },
  });
});

for (const [file, units, ability] of [
  [
    'w3-candy-war-mono-stereo.w3x',
    ['Boogie Kid', 'Dwarf Paladin', 'Orc Shaman', 'Troll Hunter', 'Angry Father'],
    'Mortal Blow',
  ],
  ['w3-prot-dota-652c.w3x', ['Pudge', 'Rhasta', 'Kardel', 'Mogul', 'Traxex'], 'Meat Hook'],
])
  test(`five units and an ability of ${file} are rebalanced without a code @release`, async ({
    app,
    page,
  }) => {
    test.skip(lacksShared);
    await app.open(sharedPath('corpus/mpq', file));
    await app.button('Edit units, items and abilities').click();
    for (const [index, name] of units.entries()) {
      await goTo(page, name);
      await page.getByRole('searchbox', { name: 'Find a field' }).fill('hit points');
      await type(page, 'Hit points', String(801 + index));
    }
    await goTo(page, ability);
    await page.getByRole('searchbox', { name: 'Find a field' }).fill('cooldown');
    await type(page, 'Cooldown 1', '3.5');
    const lines = await changeLines(app);
    expect(lines.map((line) => line.replace(/^.*?, (.*): .* → /, '$1 ')).sort()).toEqual([
      'cooldown, level 1 3.5',
      ...units.map((_, index) => `hit points ${801 + index}`),
    ]);
    const map = await saved(app);
    const { id } = (await map.objects()).find(({ name, kind }) => name === ability && kind === 'ability');
    expect((await map.readFields('ability', id)).acdn[1]).toBe(3.5);
  });
