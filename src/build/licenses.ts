import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/;
const LICENSE_FILE = /^(licen[cs]e|copying|notice)([.-]\w+)*(?<!\.js)$/i;

/** A package may carry other people's code in a subfolder, with its own licence. */
function noticeOf(root: string, folders: ReadonlySet<string>): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const texts = [...folders].sort().flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => LICENSE_FILE.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim()),
  );
  const credit = author ? `By ${author.name ?? author}.` : '';
  return [`## ${name} - ${version} (${license})`, ...(texts.length > 0 ? texts : [credit])].join('\n\n');
}

/**
 * Lists in `file` the packages of every bundle that is given one of the plugins that this makes.
 * Vite's own list leaves out the workers and the service worker, which are bundled apart.
 */
export function licenses(file: string): () => Plugin {
  const packages = new Map<string, Set<string>>();

  function note(id: string): void {
    const root = PACKAGE_FOLDER.exec(id)?.[0];
    if (!root) return;
    const folders = packages.get(root) ?? new Set();
    for (let folder = dirname(id); folder.length >= root.length; folder = dirname(folder))
      folders.add(folder);
    packages.set(root, folders);
  }

  return () => ({
    name: 'licenses',
    apply: 'build',
    renderChunk: (_, { moduleIds }) => void moduleIds.forEach((id) => note(id.replaceAll('\\', '/'))),
    writeBundle() {
      const notices = new Set([...packages].map(([root, folders]) => noticeOf(root, folders)).sort());
      writeFileSync(file, `${['# Licences of the bundled libraries', ...notices].join('\n\n')}\n`);
    },
  });
}
