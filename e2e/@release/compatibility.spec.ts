// What the release did, it must go on doing. More flags, fields, notices and controls are no break.
import { buildHashedGdf } from '../../src/core/containers/gdf-hashed/fixtures';
import { buildIndexedGdf } from '../../src/core/containers/gdf-indexed/fixtures';
import { buildMpq } from '../../src/core/containers/mpq/fixtures';
import { App, expect, test, unzip, upload } from '../support/app';
import { smallMpq, textsOf } from '../support/archives';
import { readFolder, reliquary } from '../support/cli';
import { writeFolder } from '../support/folders';
import { asReleased } from '../support/released';
import { serveApp } from '../support/servers';

const named = (...names) => names.map((name, index) => ({ name, data: `file ${index}` }));

const AWKWARD = buildMpq({
  files: [
    ...named('docs\\what?.txt', '..\\up.txt', 'con.txt', 'dot.', 'DOCS\\说明.txt', 'a', 'a\\b.txt', '=1.txt'),
    { name: 'speech.txt', data: 'neutral' },
    { name: 'speech.txt', data: 'German', locale: 0x407 },
    { name: `${'long'.repeat(70)}.txt`, data: 'long' },
    { name: 'zq\\xk7.dat', data: 'secret', listed: false },
  ],
  listfile: { codec: undefined },
});
const PLAIN = buildMpq({ files: named('docs\\a.txt', 'b.txt'), listfile: { codec: undefined } });

function damaged() {
  const files = [{ name: 'bad.txt', data: 'damaged '.repeat(200), codec: 'zlib' }, ...named('good.txt')];
  return Buffer.from(buildMpq({ files, listfile: { codec: undefined } })).fill(0xff, 44, 52);
}

const INPUTS = {
  'awkward.mpq': AWKWARD,
  'plain.mpq': PLAIN,
  'damaged.mpq': damaged(),
  'hashed.gdf': buildHashedGdf({ files: named('图\\一.txt', 'b.txt') }),
  'indexed.gdf': buildIndexedGdf({ files: named('图\\一.txt', 'b.txt') }),
  'junk.mpq': 'junk',
  'names.txt': 'zq\\xk7.dat\r\n',
  'in/docs/a.txt': 'changed',
  'in/new.txt': 'new',
};

const COMMANDS = {
  reading: [
    'list -i awkward.mpq',
    'list --input awkward.mpq --listfile names.txt --json',
    'list -i plain.mpq --csv',
    'list -i junk.mpq',
    'list -i plain.mpq --json --csv',
    'verify -i plain.mpq hashed.gdf indexed.gdf',
    'verify --input damaged.mpq --listfile names.txt',
    'unpack -i awkward.mpq -o one -v',
    'unpack -i plain.mpq damaged.mpq hashed.gdf indexed.gdf -o several',
    'unpack -i plain.mpq -o several/plain',
    'unpack --input plain.mpq --output several/plain --force --verbose --listfile names.txt',
    'unpack -i plain.mpq',
  ],
  packing: [
    'pack -i in -o kept.mpq --base plain.mpq --listfile names.txt',
    'pack --input in --output mirror.mpq --base plain.mpq --delete-missing',
    'pack -i in -o new.mpq --format wow2',
    'pack -i in -o new.gdf --format gdf1 --align 512',
    'pack -i in -o plain.mpq --base plain.mpq',
    'pack -i in -o none.mpq',
    'unpack -i kept.mpq mirror.mpq new.gdf -o again',
    '--port x',
  ],
};

/** How small a new archive comes out is no promise. */
const withoutSize = (text) => text.replace(/verified [\d,]+ bytes/, 'verified N bytes');
const linesOf = (text) => text.split('\n').filter(Boolean);

for (const [group, lines] of Object.entries(COMMANDS)) {
  test(`the command line prints, exits and writes as released: ${group}`, () => {
    const cwd = writeFolder(test.info().outputPath(), INPUTS);
    const runs = lines.map((line) => {
      const { status, stdout, stderr } = reliquary(cwd, ...line.split(' '));
      const printed = stdout.startsWith('[') ? JSON.parse(stdout) : linesOf(withoutSize(stdout));
      return { line, status, stdout: printed, stderr: linesOf(stderr) };
    });
    const files = Object.entries(readFolder(cwd)).filter(([path]) => path.includes('/'));
    const actual = { runs, files: Object.fromEntries(files) };
    const released = asReleased(group, actual);
    for (const [index, run] of released.runs.entries())
      expect.soft(runs[index]).toMatchObject({ ...run, stderr: expect.arrayContaining(run.stderr) });
    expect(actual.files).toEqual(released.files);
  });
}

test('the command line has the released flags and formats', () => {
  const words = ['', 'list', 'unpack', 'pack', 'verify'].flatMap((command) => {
    const { stdout } = reliquary('.', ...[command, '--help'].filter(Boolean));
    return stdout.match(/(?<= )--?[a-zA-Z][\w-]*|"[\w-]+"/g).map((word) => `${command} ${word}`.trim());
  });
  expect(words).toEqual(expect.arrayContaining(asReleased('flags', words)));
});

test('the page exports under the released names and paths', async ({ app }) => {
  await app.open(upload('awkward.mpq', AWKWARD));
  const zip = await app.extractAll();
  const manifest = await app.download(() => app.choose('More ways to extract', /manifest/i));
  const listfile = await app.download(() => app.choose('Names', /^Export/));
  const actual = {
    names: [zip, manifest, listfile, await app.save()].map(({ name }) => name),
    files: textsOf(await unzip(zip.bytes)),
    manifest: linesOf(manifest.bytes.toString()),
    listfile: listfile.bytes.toString(),
  };
  expect(actual).toEqual(asReleased('exports', actual));
});

test('a released link, language and remembered names still work', async ({ page }) => {
  const site = await serveApp({ extra: (_, response) => response.end(AWKWARD) });
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async () => {
    localStorage.setItem('reliquary-settings', '{"state":{"language":"zh-Hant"},"version":1}');
    const request = indexedDB.open('reliquary', 1);
    request.onupgradeneeded = () => {
      const lists = request.result.createObjectStore('nameLists');
      lists.createIndex('savedAt', 'savedAt');
      lists.put({ names: 'other.txt\nzq\\xk7.dat', savedAt: 1 }, '1234-0000ABCD');
    };
    await new Promise((opened) => (request.onsuccess = opened));
    request.result.close();
  });
  await page.goto(`${site.url}#url=%2Fawkward.mpq&path=DOCS%2F%E8%AF%B4%E6%98%8E.txt`);
  await expect(page.getByRole('region', { name: '預覽' })).toContainText('file 4');
  await page.getByRole('searchbox').first().fill('xk7');
  await expect(new App(page).row('xk7.dat')).toBeVisible();
  site.close();
});

const CONTROL =
  /- '?((?:button|menuitem\w*|tab|textbox|searchbox|combobox|checkbox|radio|spinbutton|dialog|region|tree) ".*?")/g;
const MENUS = ['More ways to extract', 'Names', 'Tools', 'More ways to edit', 'More ways to save'];

test('the controls that the docs name keep their roles and names', async ({ app, page }) => {
  const found = new Set();
  async function collect(languages = ['zh-Hans', 'zh-Hant', 'en']) {
    for (const language of languages) {
      await page.locator('select:has([value=zh-Hant])').selectOption(language, { force: true });
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      for (const [, control] of (await page.locator('body').ariaSnapshot()).matchAll(CONTROL))
        found.add(control);
    }
  }
  async function visit(opening, role) {
    await opening;
    await expect(page.getByRole(role)).toBeVisible();
    await collect(role === 'menu' ? undefined : ['en']);
    await page.keyboard.press('Escape');
    await expect(page.getByRole(role)).toBeHidden();
  }

  await collect();
  for (const name of ['Open from URL', 'New archive']) await visit(app.button(name).click(), 'dialog');
  await app.open(smallMpq());
  await app.importChanges(upload('top.ini', 'x=2'));
  await app.row('b.txt').click();
  await app.tab('Hex');
  await expect(page.getByRole('group', { name: 'Bytes' })).toBeVisible();
  await collect();
  for (const menu of MENUS) await visit(app.button(menu).click(), 'menu');
  await visit(app.choose('More ways to extract', 'Extract with options'), 'dialog');
  await visit(app.choose('More ways to edit', 'Rename'), 'dialog');
  await visit(app.button('1 change').click(), 'dialog');

  const missing = asReleased('controls').filter((control) => !found.has(control));
  expect(missing).toEqual([]);
});
