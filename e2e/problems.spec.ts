import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { change } from '../src/core/filetypes/w3objects/fixtures';
import { archiveOf, SCRIPT, unitsWith, workingMap } from '../src/core/workspace/checking.fixtures';
import { samples as pictures } from '../src/core/filetypes/blp/fixtures';
import { wordyBytes } from '../src/testing/random';
import { expect, test, upload } from './support/app';
import { test as commandTest } from './support/cli';
import { writeFolder } from './support/folders';

const BAD_SCRIPT = SCRIPT.replace('local string', 'local string string');

test('problems follow the edits, lead to their places, and are asked about', async ({ app, page }) => {
  const panel = page.getByRole('region', { name: 'Problems' });
  const rows = panel.getByRole('listitem');
  await app.open(upload('map.w3x', workingMap({ 'Old.blp': 'no picture' })));
  await app.button('Problems').click();
  await panel.getByLabel('Show what the original already had').check();
  await expect(rows.filter({ hasText: 'Old.blp' })).toContainText('in the original');
  await panel.getByLabel('Show what the original already had').uncheck();
  await expect(rows).toHaveCount(0);

  await app.select('Horn.wav');
  await page.keyboard.press('Delete');
  await app.importChanges(upload('war3map.w3u', unitsWith(change('uico', 'Face.blp'))));
  await expect(rows).toHaveCount(2);
  await rows.getByRole('button', { name: /Face.blp is named here/ }).click();
  await expect(app.preview.locator('.cursor[data-level=warning]')).toContainText('Face.blp');
  await app.snap('cell');
  await app.button('Bring the file back').click();
  await expect(rows).toHaveCount(1);

  await app.select('war3map.j');
  await app.preview.getByText('function config').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\ncall');
  await expect(app.preview.locator('[data-problem]')).toHaveText('call');
  await app.select('Flag.mdx');
  await rows.getByRole('button', { name: /^Error.*war3map.j · line 2/ }).click();
  await expect(app.preview.locator('.cm-content')).toBeFocused();
  await app.snap('line');
  await app.button('Save archive').click();
  await expect(app.dialog).toContainText('war3map.j · line 2');
  await app.download(() => app.button('Save anyway').click());
  await expect(page.getByText('the archive is sound, but the mod has 2 new problems.')).toBeVisible();
  await expect(page.getByText('It was reopened and checked')).toBeHidden();
  await page.locator('.notices').getByText('Details').click();
  await expect(page.getByText('It was reopened and checked')).toBeVisible();
  await app.snap('saved');
});

test('a campaign’s problem leads into its map', async ({ app, page }) => {
  const campaignOf = (map) => archiveOf({ 'war3campaign.w3f': '', 'one.w3x': map });
  await app.open(upload('story.w3n', campaignOf(workingMap())));
  await app.importChanges(upload('one.w3x', workingMap({ 'war3map.j': BAD_SCRIPT })));
  await page.keyboard.press('Control+Shift+M');
  await page.getByRole('button', { name: /one.w3x\/war3map.j · line 4/ }).click();
  await expect(app.preview.locator('[data-problem]')).toContainText('local string string');
});

test('a map is made smaller', async ({ app, page }) => {
  const map = workingMap({ 'Spare.blp': pictures['jpeg.blp'], 'notes.txt': wordyBytes(200_000, 1) });
  await app.open(upload('map.w3x', map));
  await app.choose('More ways to save', 'Make it smaller');
  await app.dialog.getByRole('checkbox', { name: /Spare.blp/ }).check();
  await app.snap('weights');
  await app.dialog.getByRole('button', { name: /Delete the ticked/ }).click();
  await expect(app.dialog).toContainText('No picture, model or sound was found to be unused');
  const { bytes } = await app.download(() => app.button('Shrink and save').click());
  expect(bytes.length).toBeLessThan(map.length * 0.9);
  await expect(page.getByText(/smaller\) was handed.*nothing wrong was found in the mod/)).toBeVisible();
});

commandTest('check and pack tell a build what it broke', ({ cwd, run }) => {
  writeFileSync(join(cwd, 'map.w3x'), workingMap({ 'Old.blp': 'no picture' }));
  writeFolder(join(cwd, 'mod'), { 'war3map.j': BAD_SCRIPT });
  expect(run('check -i map.w3x')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('warning: Old.blp'),
  });
  expect(run('pack -i mod --base map.w3x -o mod.w3x')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: mod.w3x: war3map.j, line 4: .*\n$/),
  });
  const { status, stdout } = run('check -i mod.w3x --base map.w3x --json');
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    [{ level: 'error', path: 'war3map.j', message: expect.any(String), line: 4 }],
  ]);
  expect(run('check -i map.w3x --base none.w3x')).toMatchObject({ status: 1, stdout: '' });
  expect(run('pack --base map.w3x --shrink -o small.w3x').stdout).toMatch(/smaller than map.w3x/);
});
