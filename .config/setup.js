// Installs the dependencies where they are missing or out of date, so that each npm script works on a fresh clone.
import { spawnSync } from 'node:child_process';

const run = (command, stdio) => spawnSync(command, { shell: true, stdio }).status;

if (run('npm ls --include=dev', 'ignore') !== 0)
  process.exit(run('npm ci --include=dev --ignore-scripts', 'inherit'));
