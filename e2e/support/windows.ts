import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { lacksProgram, withTempFolder } from '../../src/testing/environment';
import { test as base } from './cli';
import { ROOT } from './servers';

const NODE = process.env.WINDOWS_NODE_PATH ?? join(ROOT, '.cache/windows-node/node.exe');

export const lacksWindowsNode = lacksProgram('wine') || (!process.env.CI && !existsSync(NODE));

/** Wine shows the whole disk as drive Z. */
export const onDriveZ = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Node for Windows, run by Wine. */
class WindowsNode {
  runs = 0;

  constructor(prefix) {
    this.prefix = prefix;
    this.env = {
      PATH: process.env.PATH,
      HOME: prefix,
      LANG: 'C.UTF-8',
      WINEPREFIX: prefix,
      WINEDEBUG: '-all',
      // Without this, Wine would offer to download its .NET and its browser.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    };
  }

  wine = (program, ...args) => execFileSync(program, args, { env: this.env, stdio: 'ignore' });

  /** Makes a folder the root of drive D. */
  mount(folder) {
    const drive = join(this.prefix, 'dosdevices/d:');
    rmSync(drive, { force: true });
    symlinkSync(folder, drive);
  }

  /** Node fails as it starts if one of its streams is a Linux pipe, so all are files. */
  start(cwd, args, env) {
    const paths = ['in', 'out', 'err'].map((name) => join(this.prefix, `${++this.runs}.${name}`));
    const stdio = paths.map((path) => openSync(path, 'w+'));
    const child = spawn('wine', [NODE, ...args], { cwd, stdio, env: { ...this.env, ...env } });
    stdio.forEach((file) => closeSync(file));
    const output = () => ({ stdout: readFileSync(paths[1], 'utf8'), stderr: readFileSync(paths[2], 'utf8') });
    const ended = once(child, 'exit').then(([status]) => ({ status, ...output() }));
    return { output, ended, stop: () => (child.kill(), ended) };
  }

  run = (...call) => this.start(...call).ended;
}

export const test = base.extend({
  windows: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    ({}, use) =>
      withTempFolder(async (prefix) => {
        const windows = new WindowsNode(prefix);
        // Kept running, since starting it takes longer than a command does.
        windows.wine('wineserver', '--persistent');
        try {
          windows.wine('wineboot', '--init');
          windows.wine('wine', 'winecfg', '-v', 'win10');
          await use(windows);
        } finally {
          windows.wine('wineserver', '--kill');
          windows.wine('wineserver', '--wait');
        }
      }),
    { scope: 'worker', timeout: 300_000 },
  ],
});
