import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/servers.js';
import { made } from './archives.js';

/** What the measures that depend on the machine are compared with. */
export const RELEASE = '09f0e66';

/** Its page, built from the repository's history. */
export async function releasedPage() {
  const checkout = await made('release', (cwd) => {
    mkdirSync(cwd);
    execFileSync('tar', ['-x'], {
      cwd,
      input: execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28 }),
    });
    execSync('npm ci --include=dev --ignore-scripts --prefer-offline --no-audit', { cwd, stdio: 'ignore' });
    // Vite, which loads the fixtures, has set this process to development.
    execSync('npx vite build', { cwd, stdio: 'ignore', env: { ...process.env, NODE_ENV: 'production' } });
    rmSync(join(cwd, 'node_modules'), { recursive: true });
  });
  return join(checkout, 'dist');
}
