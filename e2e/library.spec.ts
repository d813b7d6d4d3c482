import { expect, test } from '@playwright/test';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { samples as blp } from '../src/core/filetypes/blp/fixtures';
import { samples as png } from '../src/core/filetypes/image/fixtures';
import { lacksProgram, withTempFolder } from '../src/testing/environment';
import { mpqOf } from './support/archives';
import { ROOT } from './support/cli';
import { writeFolder } from './support/folders';
import { serveApp } from './support/servers';

const env = { ...process.env, FORCE_COLOR: '0' };
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const map = mpqOf('map.w3x', {
  'war3map.j': 'function main',
  'notes.txt': 'old',
  'Textures\\Chest.blp': blp['jpeg.blp'],
  'war3map.wts': 'STRING 1\n{\nLookout\n}\n',
}).buffer;

const PAGE_SCRIPT = `
import { createArchive, openArchive, type Entry } from 'reliquary';
const archive = await createArchive('gdf-hashed');
await archive.write('头像/侠客.txt', 'hero');
const reopened = await openArchive(await archive.save());
const entry: Entry = reopened.entries.find(({ size }) => size === 4)!;
// @ts-expect-error The types are not "any".
entry.missing;
document.body.textContent = entry.path + ' ' + new TextDecoder().decode(await reopened.read(entry.path));`;

test('the packed library runs the examples of its page, has types, and works through a bundler', async ({
  page,
}) => {
  test.skip(lacksProgram('smpq'), 'needs smpq');
  await withTempFolder(async (folder) => {
    const [{ filename }] = JSON.parse(
      run(ROOT, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder),
    );
    const installed = join(folder, 'node_modules/reliquary');
    mkdirSync(installed, { recursive: true });
    run(folder, 'tar', '-xf', filename, '-C', installed, '--strip-components=1');
    writeFolder(folder, {
      'package.json': '{"type":"module"}',
      'map.w3x': map,
      'patch_d2.mpq': mpqOf('', { 'data\\global\\excel\\armor.txt': 'name\tcost\r\nHelm\t50\r\n' }).buffer,
      'repainted.png': png['rgba.png'],
      'main.ts': PAGE_SCRIPT,
      'index.html': '<meta charset="utf-8"><script type="module" src="./main.ts"></script>',
    });

    const examples = [...readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)];
    const printed = examples.map(([, code], index) => {
      writeFileSync(join(folder, `example${index}.js`), code);
      return run(folder, process.execPath, `example${index}.js`);
    });
    expect(printed.slice(0, 3)).toEqual([
      expect.stringContaining('war3map.j 13'),
      'function\n',
      expect.stringContaining('warcraft3'),
    ]);
    const extracted = (archive, path) => {
      run(folder, 'smpq', '-x', '-f', archive, path);
      return readFileSync(join(folder, path), 'utf8');
    };
    expect(extracted('translated.w3x', 'war3map.wts')).toContain('哨兵');
    expect(extracted('changed.w3x', 'scripts/copy.j')).toBe('function main');
    expect(run(folder, 'smpq', '-l', 'changed.w3x')).not.toContain('notes.txt');
    expect(extracted('patch.mpq', 'notes.txt')).toBe('Text is stored as UTF-8.');
    expect(extracted('new.mpq', 'data/global/excel/armor.txt')).toContain('Cap\t64');
    expect(extracted('reskinned.w3x', 'Textures/Chest.blp')).toContain('BLP1\0\0\0\0\x08\0\0\0\x02');
    expect(extracted('reskinned.w3x', 'Textures/twin.blp')).toContain('BLP1\x01');
    expect(extracted('dearer.mpq', 'data/global/excel/armor.txt')).toContain('Helm\t100');
    const uncaught = "import('reliquary').then(({ openArchive }) => openArchive(new Uint8Array(64)))";
    const { stderr } = spawnSync(process.execPath, ['-e', uncaught], { cwd: folder, encoding: 'utf8' });
    expect(stderr.slice(0, 500)).toMatch(/^ReliquaryError: /m);
    expect(readFileSync(join(folder, 'map.w3x')).equals(map)).toBe(true);

    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    run(
      folder,
      process.execPath,
      tsc,
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      '--skipDefaultLibCheck',
      'main.ts',
    );
    await build({ root: folder, base: './', configFile: false, logLevel: 'error', build: { minify: false } });
    const site = await serveApp({ folder: join(folder, 'dist') });
    await page.goto(site.url);
    await expect(page.locator('body')).toHaveText('头像/侠客.txt hero').finally(site.close);
  });
});
