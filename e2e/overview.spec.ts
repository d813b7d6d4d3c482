import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withTempFolder } from '../src/testing/environment';
import { reliquary } from './support/cli';
import { samples as blp } from '../src/core/filetypes/blp/fixtures';
import { samples as dc6 } from '../src/core/filetypes/dc6/fixtures';
import { samples as wav } from '../src/core/filetypes/wav/fixtures';
import { mapFiles } from '../src/core/games/warcraft3/map/fixtures';
import { mapPrefix } from '../src/core/containers/mpq/fixtures';
import { expect, test, unzip } from './support/app';
import { mpqOf } from './support/archives';

const media = { 'icon.blp': blp['raw.blp'], 'hero.dc6': dc6['two.dc6'], 'horn.wav': Object.values(wav)[0] };
const map = () => mpqOf('isle.w3x', { ...mapFiles, ...media }, { prefix: mapPrefix() });

test('the overview leads with the contents, and goes on with the map’s card', async ({ app, page }) => {
  await app.open(map());
  const card = page.getByRole('region', { name: 'Map' });
  await expect(card.getByRole('heading', { name: 'Gold | Isle' })).toBeVisible();
  await expect(card.getByRole('checkbox', { name: 'Gold mines' })).toBeChecked();
  for (const name of ['Start', /^Typed/]) await card.getByRole('button', { name, exact: true }).click();
  await expect(card.getByText('two', { exact: true })).toBeVisible();
  await expect(page.getByRole('note')).toContainText('d2data.mpq');
  await app.snap('overview');

  const saved = await app.download(() => app.button('Save pictures and sounds').click());
  expect([...(await unzip(saved.bytes)).keys()].sort()).toEqual([
    '_reliquary-problems.txt',
    'hero.png',
    'horn.wav',
    'icon.png',
  ]);

  await app.button('1 sprite').click();
  await expect(page.getByRole('region', { name: 'Gallery' }).getByRole('note')).toContainText('d2data.mpq');
  const shown = await app.download(() => app.button('Extract 1 shown').click());
  expect([...(await unzip(shown.bytes)).keys()]).toEqual(['hero.dc6']);
});

test('a name leads to its slot, the slot to its bytes, and the bytes to the file', async ({ app, page }) => {
  await app.open(map());
  await app.choose('Names', 'Is this name in here?');
  await page.getByLabel('Name or pattern').fill('HORN.WAV');
  await page.keyboard.press('Enter');
  await expect(app.dialog).toContainText('stops at a slot that was never used');
  await app.dialog
    .getByRole('row', { name: /horn\.wav this name/ })
    .getByRole('button')
    .click();

  const structure = page.getByRole('region', { name: 'Structure' });
  await structure
    .getByRole('row', { name: /horn\.wav/ })
    .getByRole('button', { name: /bytes of row/ })
    .click();
  await expect(structure).toContainText(/Hash table › row \d+ › Hash A = [\dA-F]{8}/);
  await app.snap('structure');
  await app.button('horn.wav').click();
  await expect(app.preview).toContainText('WAV');
});

test('the command line prints the same facts, as text and as JSON', async () => {
  await withTempFolder(async (folder) => {
    const input = join(folder, 'isle.w3x');
    writeFileSync(input, map().buffer);
    const [text, json] = [
      reliquary(folder, 'info', '-i', input),
      reliquary(folder, 'info', '-i', input, '--json'),
    ];
    expect(text.stdout).toMatch(
      /Contents: 1 picture, 1 sprite, 1 sound.*Title: Gold \| Isle.*Start locations: 1.* Wait\(2\.5\)/s,
    );
    expect(JSON.parse(json.stdout)).toMatchObject({
      game: 'warcraft3',
      contents: { sound: 1 },
      card: { title: 'Gold | Isle', units: 3 },
    });
  });
});
