import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const sharedRoot = fileURLToPath(new URL('../../../shared', import.meta.url));

export const sharedPath = (...parts) => join(sharedRoot, ...parts);

// In CI nothing counts as missing, so a test fails there instead of skipping.
const required = Boolean(process.env.CI);
export const lacksShared = !required && !existsSync(sharedPath('corpus'));
export const lacksProgram = (name) => !required && spawnSync(name, ['--help']).error !== undefined;
/** A distribution installs Pillow for its own Python, which need not be the first on PATH. */
export const SYSTEM_PYTHON = '/usr/bin/python3';
export const lacksPillow = () => !required && spawnSync(SYSTEM_PYTHON, ['-c', 'import PIL']).status !== 0;

export async function withTempFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'reliquary-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
