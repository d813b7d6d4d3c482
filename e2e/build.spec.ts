import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder, ROOT } from './support/cli';

test('each build lists the licences of all that it bundles', () => {
  const lists = {
    // The page's, the workers' and the service worker's.
    dist: ['react', '@zip.js/zip.js', '@gltf-transform/core', 'gifenc', 'fast-png', 'workbox-core'],
    '.cli': ['commander', '@zip.js/zip.js'],
    '.cli/browser': ['buffer', 'iconv-lite'],
  };
  for (const [folder, names] of Object.entries(lists)) {
    const notices = readFileSync(join(ROOT, folder, 'licenses.txt'), 'utf8').split(/^## (?=\S+ - )/m);
    for (const name of names)
      expect(notices.find((text) => text.startsWith(`${name} - `))).toMatch(/copyright/i);
  }
});

test('no chunk imports the workers’ script, which WebKit would run a second time', () => {
  const scripts = Object.values(readFolder(join(ROOT, 'dist/assets'))).join('\n');
  const [, name] = /new Worker\(.{0,40}?(main\.worker-[\w-]+\.js)/.exec(scripts);
  expect(scripts.includes(`./${name}`)).toBe(false);
});

test('set-up names a Node that cannot build', () => {
  for (const version of ['18.20.0', '20.18.3', '21.7.3', '22.11.0']) {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    expect(
      spawnSync(process.execPath, ['--import', pretend, '.config/setup.js'], { cwd: ROOT, encoding: 'utf8' }),
    ).toMatchObject({ status: 1, stderr: expect.stringContaining(`This is ${version}.`) });
  }
});
