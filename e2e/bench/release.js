import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/servers.js';
import { made } from './archives.js';

/** What the measures that depend on the machine are compared with. */
export const RELEASE = '09f0e66';

/** Its page, built from the repository's history with the dependencies that are installed. */
export async function releasedPage() {
  const checkout = await made('release', (cwd) => {
    mkdirSync(cwd);
    execFileSync('tar', ['-x'], {
      cwd,
      input: execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28 }),
    });
    symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
    execSync('npx vite build', { cwd, stdio: 'ignore' });
  });
  return join(checkout, 'dist');
}
