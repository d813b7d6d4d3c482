import { test as base } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesBelow, onWindows } from '../../src/testing/environment';
import { BUILD, ROOT } from './servers';

export { ROOT };
export const CLI = join(BUILD, '.cli/main.js');

export const reliquary = (cwd, ...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });

/** Gives each test an empty folder, and a way to run a line there. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async cwd({}, use, info) {
    mkdirSync(info.outputPath(), { recursive: true });
    await use(info.outputPath());
  },
  run: ({ cwd }, use) => use((line) => reliquary(cwd, ...line.split(' '))),
});

/** `{ path: content }` of everything below a folder. */
export function readFolder(folder, encoding = 'utf8') {
  return Object.fromEntries(
    filesBelow(folder).map((path) => [path, readFileSync(join(folder, path), encoding)]),
  );
}

/** Runs a command that serves the app until `use` is done with its URL. */
export async function whileServing([command, ...args], cwd, use) {
  const server = spawn(command, args, { cwd, detached: !onWindows });
  try {
    const [line] = await once(server.stdout, 'data');
    await use(/http:\/\/127\.0\.0\.1:\d+\//.exec(String(line))[0]);
  } finally {
    // npx starts the server as a child of its own. Windows has no groups of processes.
    process.kill(onWindows ? server.pid : -server.pid);
  }
}
