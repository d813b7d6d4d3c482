import { expect, test, unzip } from './support/app';
import { mpqOf } from './support/archives';

const FILES = { 'a\\1.txt': '1', 'a\\2.txt': '2', 'a\\3.txt': '3', 'b\\4.txt': '4', 'b\\5.txt': '5' };

test('a command takes the files that look selected, and no others', async ({ app }) => {
  await app.open(mpqOf('a.mpq', FILES));
  const click = (name, ...modifiers) => app.row(name).click({ modifiers });
  async function expectSelected(...paths) {
    const drawn = app.tree.locator(
      ':is([aria-selected=true], [data-included=true]):not([aria-expanded]) .row-name',
    );
    await expect(drawn).toHaveText(paths.map((path) => path.split('/').at(-1)));
    const { bytes } = await app.download(() => app.button('Extract selection').click());
    expect([...(await unzip(bytes)).keys()]).toEqual(paths);
  }

  await app.tree.press('Control+a');
  await click('2.txt', 'Control');
  await click('(listfile)', 'Control');
  await expect(app.statusBar).toContainText('4 selected');
  await expectSelected('a/1.txt', 'a/3.txt', 'b/4.txt', 'b/5.txt');

  await click('3.txt');
  await click('4.txt', 'Shift');
  await expectSelected('a/3.txt', 'b/4.txt');

  await click('a');
  await expectSelected('a/1.txt', 'a/2.txt', 'a/3.txt');
  await app.snap('folder');
  await click('1.txt', 'Control');
  await expectSelected('a/2.txt', 'a/3.txt');

  await app.filter.fill('[14].txt');
  await expect(app.row('2.txt')).toBeHidden();
  await app.tree.press('Control+a');
  await app.filter.fill('');
  await expect(app.row('2.txt')).toBeVisible();
  await expectSelected('a/1.txt', 'b/4.txt');
});

test('a selection outlasts a closed folder and a filter, and deleting what is out of sight is asked about', async ({
  app,
}) => {
  await app.open(mpqOf('a.mpq', FILES));
  await app.select('1.txt');
  await app.filter.fill('4.txt');
  await app.row('4.txt').click({ modifiers: ['Control'] });
  await app.filter.fill('');
  await app.row('a').locator('.twisty').click();
  await expect(app.row('1.txt')).toBeHidden();
  await app.row('5.txt').click({ modifiers: ['Control'] });
  await expect(app.statusBar).toContainText('3 selected');
  await app.tree.press('Delete');
  await expect(app.dialog).toContainText('1 selected item is in a closed folder');
  await app.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(app.button('3 changes')).toBeVisible();
});
