// Checks Node, and installs the dependencies where they are missing or out of date, so that each npm script works on a fresh clone.
import { spawnSync } from 'node:child_process';

// As `engines` in package.json says. The build's tools would fail with an error that does not name the cause.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Reliquary needs Node 22.12 or later, or Node 20 from 20.19. This is ${process.versions.node}.`,
  );
  process.exit(1);
}

const run = (command, stdio) => spawnSync(command, { shell: true, stdio }).status;

if (run('npm ls --include=dev', 'ignore') !== 0)
  process.exit(run('npm ci --include=dev --ignore-scripts', 'inherit'));
