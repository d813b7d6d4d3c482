import iconv from 'iconv-lite';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildZip } from '../src/core/containers/zip/fixtures';
import { NAMED_RACES, RACES_DEFINITION } from '../src/core/filetypes/dbc/fixtures';
import { tblOf } from '../src/core/filetypes/tbl/fixtures';
import { lacksProgram, withTempFolder } from '../src/testing/environment';
import { expect, test, upload } from './support/app';
import { mpqOf } from './support/archives';
import { dropOn } from './support/drop';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const ITEMS = 'name\tcost\tnote\r\naxe\t30\tsharp\r\nbow\t10\t\r\ncap\t20\tsoft\r\n';
const cell = (app, name) => app.preview.getByRole('gridcell', { name, exact: true });
const expectCells = (app, text) => expect(app.preview.getByRole('gridcell')).toHaveText(text.split(/[|/]/));

/** "~" starts a text to type. */
async function keys(page, ...steps) {
  for (const step of steps)
    await (step[0] === '~' ? page.keyboard.type(step.slice(1)) : page.keyboard.press(step));
}

async function downloadedText(app) {
  await app.idle();
  return (await app.download(() => app.button('Download').click())).bytes.toString();
}

test('a table is edited like a spreadsheet, sorted or not, and each action is one step to undo', async ({
  app,
  page,
}) => {
  await app.open(mpqOf('t.mpq', { 'items.txt': ITEMS }));
  await app.row('items.txt').click();
  await app.preview.getByRole('button', { name: 'cost' }).click();
  await cell(app, '10').click();
  await keys(page, '~99', 'Tab');
  // An input method, whose Enter only picks a word.
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', { text: 'gong', selectionStart: 4, selectionEnd: 4 });
  await browser.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await browser.send('Input.insertText', { text: '长弓' });
  await keys(page, 'Enter', 'Shift+ArrowDown', 'Control+d');
  await expectCells(app, 'bow|99|长弓/cap|20|soft/axe|20|sharp');
  await expect(cell(app, '99')).toHaveAccessibleDescription('Changed from “10”');

  await keys(page, 'Home', 'Control+Shift+d', '~=hat', 'ArrowRight', 'Shift+ArrowLeft', 'Control+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("'=hat\t20");
  await page.evaluate(() => navigator.clipboard.writeText('orb\t5\r\nrod\t6\r\n'));
  await keys(page, 'Control+End', 'Home', 'Control+v');
  await expectCells(app, 'bow|99|长弓/cap|20|soft/=hat|20|soft/orb|5|sharp/rod|6|');

  await keys(page, 'Control+Home', 'Control+f', '~S', 'Tab', '~z');
  await app.button('Replace all').click();
  await keys(page, 'Escape', 'Control+Delete');
  expect(await downloadedText(app)).toBe(
    'name\tcost\tnote\r\norb\t5\tzharp\r\ncap\t20\tzoft\r\n=hat\t20\tzoft\r\nrod\t6\t\r\n',
  );

  await cell(app, 'cap').click();
  for (let step = 0; step < 7; step++) await keys(page, 'Control+z');
  expect(await downloadedText(app)).toBe(ITEMS.replace('10', '99'));

  await cell(app, '99').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Hide columns' }).click();
  await expect(app.preview.getByRole('columnheader')).toHaveText(['name', 'note']);
});

test('a definition names a DBC’s columns and is remembered, misfits are refused, and a CSV comes back', async ({
  app,
  page,
}) => {
  const archive = mpqOf('patch.mpq', { 'DBFilesClient\\Races.dbc': NAMED_RACES });
  await app.open(archive);
  await app.select('Races.dbc');
  await expect(app.preview).toContainText('Drop Races.dbd');
  await dropOn(app.preview, upload('Races.dbd', RACES_DEFINITION));
  await expect(app.preview.getByRole('columnheader').last()).toHaveText('File');
  await page.reload();
  await app.open(archive);
  await app.select('Races.dbc');

  await cell(app, '7').click();
  await keys(page, '~70000', 'Enter');
  await expect(app.preview.getByRole('alert')).toContainText('from 0 to 65,535');
  await keys(page, 'Backspace', 'Enter', 'Control+Enter', 'End', '~巨魔', 'Enter');
  await expectCells(app, '1|65531|65535|1.8|Orc/2|7000|0|0|Elf/3|0|0|0|巨魔');

  const csv = (await app.download(() => app.button('Export as CSV').click())).bytes.toString();
  const importCsv = (text) => app.pick(() => app.button('Import CSV').click(), upload('Races.csv', text));
  await importCsv(csv.replace('1.8', 'tall'));
  await expect(app.alert).toContainText('2 › Scale');
  await importCsv(
    csv
      .replaceAll(',', ';')
      .replace('1.8', '2,125')
      .replace(/2;7000.*\r\n/, ''),
  );
  await app.button('Delete that row').click();
  await expectCells(app, '1|65531|65535|2.125|Orc/3|0|0|0|巨魔');
});

test('a CSV finds its rows by their ids, and the user says what it leaves open', async ({ app, page }) => {
  await app.open(
    mpqOf('mod.mpq', { 'items.txt': 'name\tcost\tnote\r\naxe\t1\t\r\naxe\t2\t\r\ncap\t3\t\r\n' }),
  );
  await app.select('items.txt');
  const importCsv = (bytes) => app.pick(() => app.button('Import CSV').click(), upload('items.csv', bytes));
  const csv = (await app.download(() => app.button('Export as CSV').click())).bytes.toString();
  const [header, ...lines] = csv.trim().replace('axe,2', 'axe,4').replace('axe,1', 'axe,2').split('\r\n');
  await importCsv([header, 'bow,9,,', ...lines.reverse()].join('\n'));
  await expectCells(app, 'axe|2|/axe|4|/cap|3|/bow|9|');

  const dialog = page.getByRole('dialog');
  const unclear = iconv.encode('name,cost,note\naxe,7,长剑', 'gbk');
  await importCsv(unclear);
  await expect(dialog.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(page.locator('main')).not.toHaveAttribute('aria-busy', 'true');
  await importCsv(unclear);
  await dialog.getByRole('radio', { name: '长剑' }).check();
  await page.keyboard.press('Enter');
  await dialog.getByRole('radio', { name: 'Row 1, axe › cost: 2 → 7' }).check();
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await expectCells(app, 'axe|7|长剑/axe|4|/cap|3|/bow|9|');
});

test(
  '50 cells typed at full speed, during an import that moves their rows, are all saved',
  { tag: '@release' },
  async ({ app, page }) => {
    test.skip(lacksProgram('smpq'), 'needs smpq');
    const lines = Array.from({ length: 6000 }, (_, row) =>
      [`item${row}`, ...Array(39).fill(row % 7)].join('\t'),
    );
    const tableOf = (rows) => `${[['name', ...Array(39).keys()].join('\t'), ...rows].join('\r\n')}\r\n`;
    await app.open(mpqOf('mod.mpq', { 'items.txt': tableOf(lines) }));
    await app.row('items.txt').click();
    await cell(app, 'item0').click();
    await keys(page, 'ArrowRight');

    // The import waits until some cells are typed, so that they are surely aimed at the old rows.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...message) {
        if (!JSON.stringify(message[0]).includes('"kind":"import"')) return post.apply(this, message);
        window.releaseImport = () => post.apply(this, message);
      };
    });
    const others = Array.from({ length: 200 }, (_, index) =>
      upload(`new${index}.bin`, Buffer.alloc(20_000, index)),
    );
    await page
      .getByLabel('Import changes')
      .setInputFiles([upload('items.txt', tableOf(['first', 'second', ...lines])), ...others]);
    await page.waitForFunction(() => window.releaseImport);
    await app.preview.getByRole('grid').focus();
    for (let row = 0; row < 50; row++) {
      if (row === 20) await page.evaluate(() => window.releaseImport());
      await page.keyboard.type(`v${row}\n`);
    }
    const saved = await app.download(() => page.keyboard.press('Control+s'));

    const typed = lines.map((line, row) => (row < 50 ? line.replace(/\t\d/, `\tv${row}`) : line));
    await withTempFolder((folder) => {
      copyFileSync(saved.path, join(folder, 'saved.mpq'));
      execFileSync('smpq', ['-x', '-q', 'saved.mpq', 'items.txt', 'new199.bin'], { cwd: folder });
      expect(readFileSync(join(folder, 'items.txt'), 'utf8')).toBe(tableOf(['first', 'second', ...typed]));
      expect(readFileSync(join(folder, 'new199.bin'))).toEqual(others[199].buffer);
    });
  },
);

test('a StarCraft TBL takes a text that its code page lacks', async ({ app, page }) => {
  await app.open(mpqOf('t.mpq', { 'stat_txt.tbl': Buffer.from('\x01\0\x04\0Shed\0') }));
  await app.row('stat_txt.tbl').click();
  await cell(app, 'Shed').dblclick();
  await keys(page, 'Control+A', '~补给', 'Enter');
  await expect.poll(() => downloadedText(app)).toContain('补给\u2009');
  await expectCells(app, '0|补给');
});

test('"Go to column" hands the keys to the grid, but not in the middle of a typed name', async ({
  app,
  page,
}) => {
  const header = [...Array.from({ length: 19 }, (_, column) => `c${column}`), 'level', 'lev 2'];
  await app.open(
    upload('wide.txt', [header, header.map(() => 1)].map((row) => `${row.join('\t')}\r\n`).join('')),
  );
  await app.row('wide.txt').click();
  const menu = page.getByLabel('Go to column');
  await menu.selectOption('c15');
  await expect(page.locator('.sheet textarea')).toBeFocused();
  await menu.pressSequentially('lev 2');
  await expect(menu).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.type('7\n');
  await expect(page.locator('.sheet .changed')).toHaveAttribute('aria-colindex', '21');
});

test('a range takes a calculation as one step, and a sign alone stays a value', async ({ app, page }) => {
  await app.open(mpqOf('t.mpq', { 'items.txt': `${ITEMS}rod\t\t\r\n` }));
  await app.row('items.txt').click();
  await cell(app, '30').click();
  await keys(page, 'Control+Shift+End', '~*1.15');
  await expect(app.preview.getByRole('status')).toContainText('3 numbers: 30 → 35');
  await keys(page, 'Enter', '~+5', 'Control+Enter');
  await expectCells(app, 'axe|40|sharp/bow|17|/cap|28|soft/rod||');
  await keys(page, 'Control+z');
  await expectCells(app, 'axe|35|sharp/bow|12|/cap|23|soft/rod||');
  await cell(app, '35').click();
  await keys(page, '~-5');
  await expect(app.preview.getByRole('status')).toContainText('type -=5');
  await keys(page, 'Enter', '~-=5', 'Enter', '~/0', 'Enter');
  await expect(app.preview.getByRole('alert')).toContainText('gives no number');
  await keys(page, 'Escape');
  expect(await downloadedText(app)).toBe(
    'name\tcost\tnote\r\naxe\t-5\tsharp\r\nbow\t7\t\r\ncap\t23\tsoft\r\nrod\t\t\r\n',
  );
});

test('a link offers its values and leads to its row, and a new key is offered a text', async ({
  app,
  page,
}) => {
  const files = {
    'data\\global\\excel\\armor.txt': 'name\tnamestr\ttype\r\nCap\tcap\thelm\r\n',
    'data\\global\\excel\\itemtypes.txt': 'ItemType\tCode\r\nHelmet\thelm\r\nShield\tshie\r\n',
    'data\\local\\lng\\eng\\patchstring.tbl': tblOf(['cap']),
  };
  await app.open(mpqOf('patch_d2.mpq', files));
  await app.select('armor.txt');
  await cell(app, 'Cap').click();
  await keys(page, 'Control+Shift+d');
  // The cursor must still be in the copy once that is stored.
  await expect(page.getByRole('button', { name: '1 change' })).toBeVisible();
  await app.idle();
  await keys(page, '~Targe', 'Tab', '~trg', 'Tab');
  await expect(app.preview).toContainText('Names a row of itemtypes.txt (code)');
  await keys(page, '~iel');
  await expect(app.preview.getByRole('listbox').getByRole('option')).toHaveText(['shie Shield']);
  await keys(page, 'ArrowDown', 'Tab');
  await expect(app.preview.getByLabel('Text for the new key “trg”')).toHaveValue('Targe');
  await app.button('Add to patchstring.tbl').click();
  await expectCells(app, 'Cap|cap|helm Helmet/Targe|trg Targe|shie Shield');
  await expect(app.preview.locator('textarea')).toBeFocused();
  await cell(app, 'shie Shield').click();
  await keys(page, 'Alt+Enter');
  await expect(app.preview.getByRole('gridcell', { selected: true })).toHaveText('shie');
});

test('a definition is fetched only at the press of a button, and a zip of them serves too', async ({
  app,
  page,
}) => {
  const [asked, answers] = [[], [undefined, { status: 404 }, { body: RACES_DEFINITION }]];
  await page.context().route('https://raw.githubusercontent.com/**', (route) => {
    asked.push(route.request().url().split('/').at(-1));
    const answer = answers.shift();
    return answer
      ? route.fulfill({ ...answer, headers: { 'Access-Control-Allow-Origin': '*' } })
      : route.abort();
  });
  await app.open(
    mpqOf('patch.mpq', {
      'DBFilesClient\\chrraces.dbc': NAMED_RACES,
      'DBFilesClient\\Faction.dbc': NAMED_RACES,
    }),
  );
  await app.select('chrraces.dbc');
  const button = app.button('Fetch its definition from raw.githubusercontent.com');
  await expect(button).toBeVisible();
  expect(asked).toEqual([]);
  for (const cause of ['cannot be reached', 'no definition of that name']) {
    await button.click();
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
  }
  await button.click();
  await expect(app.preview.getByRole('columnheader').last()).toHaveText('File');
  expect(asked).toEqual(Array(3).fill('ChrRaces.dbd'));

  const zip = buildZip({
    'WoWDBDefs-master/README.md': 'x',
    'WoWDBDefs-master/definitions/Faction.dbd': RACES_DEFINITION,
  });
  await dropOn(app.preview, upload('WoWDBDefs-master.zip', Buffer.from(zip)));
  await cell(app, '7').click();
  await keys(page, '~2', 'Enter');
  await cell(app, '2 Elf').click();
  await app.button('Faction.dbc, row 2').click();
  await expect(app.preview.getByRole('gridcell', { selected: true })).toHaveText('2');
  await expect(app.preview.getByRole('columnheader').last()).toHaveText('File');
});
