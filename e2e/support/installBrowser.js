import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromiumOptions, findProgram } from './browser.js';

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

const ready =
  chromiumOptions.executablePath ||
  existsSync(chromium.executablePath()) ||
  // In a bare container the system's package also brings the libraries that a browser needs.
  (process.getuid?.() === 0 &&
    findProgram('apt-get') &&
    succeeds('apt-get update -qq && apt-get install -y -qq chromium')) ||
  succeeds('npx playwright install chromium');

if (!ready) {
  console.error('The tests need Chromium. Put it on PATH, or set CHROMIUM_PATH.');
  process.exit(1);
}
