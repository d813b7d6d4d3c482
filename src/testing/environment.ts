import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const sharedRoot = fileURLToPath(new URL('../../../shared', import.meta.url));

export const sharedPath = (...parts) => join(sharedRoot, ...parts);

export const onWindows = process.platform === 'win32';

// In CI nothing counts as missing, so a test fails there instead of skipping.
const required = Boolean(process.env.CI) && process.platform === 'linux';
export const lacksShared = !required && !existsSync(sharedPath('corpus'));
/** The tests call these as a Unix has them. On Windows `convert` is a disk tool, and `python3` opens a shop. */
export const lacksProgram = (name) =>
  onWindows || (!required && spawnSync(name, ['--help']).error !== undefined);
/** A distribution installs Pillow for its own Python, which need not be the first on PATH. */
export const SYSTEM_PYTHON = '/usr/bin/python3';
export const lacksPython = (code) => !required && spawnSync(SYSTEM_PYTHON, ['-c', code]).status !== 0;
export const lacksPillow = () => lacksPython('import PIL');

/** The paths of all files below a folder, with forward slashes on every system. */
export const filesBelow = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));

export async function withTempFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'reliquary-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
