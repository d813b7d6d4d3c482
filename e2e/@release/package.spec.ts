import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withTempFolder } from '../../src/testing/environment';
import { readFolder, ROOT, whileServing } from '../support/cli';
import { writeFolder } from '../support/folders';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Building again would pull dist/ from under the other tests. */
function tarball(folder) {
  const [{ filename }] = JSON.parse(
    run(ROOT, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder),
  );
  return join(folder, filename);
}

/** A repository of the working tree, so that uncommitted work is tested too. */
function gitUrl(folder) {
  const copy = join(folder, 'repository');
  const paths = run(ROOT, 'git', 'ls-files', '-coz', '--exclude-standard').split('\0');
  for (const path of paths)
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(copy, path));
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(copy)}`;
}

for (const origin of [tarball, gitUrl]) {
  test(`installed from a ${origin.name}, it serves the app and unpacks`, async ({ page }) => {
    test.skip(
      origin === gitUrl && !process.env.CI && !existsSync(join(ROOT, '.git')),
      'needs a git checkout',
    );
    test.setTimeout(900_000);
    await withTempFolder(async (folder) => {
      const cwd = writeFolder(join(folder, 'empty'), { 'package.json': '{}' });
      run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', origin(folder));

      run(
        cwd,
        'npx',
        '--no',
        '--',
        'reliquary',
        'unpack',
        '-i',
        join(ROOT, 'public/samples/sample.mpq'),
        '-o',
        'out',
      );
      expect(Object.keys(readFolder(join(cwd, 'out')))).toContainEqual(expect.stringMatching(/coin\.wav$/));
      await whileServing(['npx', '--no', '--', 'reliquary', '--port', '0'], cwd, async (url) => {
        await page.goto(url);
        await page.getByRole('button', { name: 'Try a sample' }).click();
        await expect(page.getByRole('treeitem').first()).toBeVisible();
      });
    });
  });
}
