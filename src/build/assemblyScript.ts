import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import type { Plugin } from 'vite';

const FLAGS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert', '--use', 'abort='];
const CACHE = '.cache/wasm';

const sourceFiles = (): string[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.as.ts'))
    .map((path) => join('src', path))
    .sort();

/** Compiling takes longer than the rest of a build, so a result is kept under a hash of all that decides it. */
function cachePath(entry: string, sources: readonly string[]): string {
  const { version } = createRequire(import.meta.url)('assemblyscript/package.json');
  const contents = sources.map((path) => [path, readFileSync(path, 'utf8')]);
  const hash = createHash('sha256').update(JSON.stringify([version, FLAGS, entry, contents]));
  return join(CACHE, `${hash.digest('hex')}.wasm`);
}

/** The page and its workers are bundled at the same time, and all ask for the binary. */
const compilations = new Map<string, Promise<void>>();

async function compile(entry: string, path: string): Promise<void> {
  const { main } = await import('assemblyscript/asc');
  // Another build may be looking for the same file.
  const temporary = `${path}.${process.pid}.wasm`;
  mkdirSync(CACHE, { recursive: true });
  const { error, stderr } = await main([entry, '--outFile', temporary, ...FLAGS]);
  if (error) throw new Error(`${error.message}\n${stderr.toString()}`);
  renameSync(temporary, path);
}

/** Compiles `import binary from './entry.as.ts?binary'` to WebAssembly, inlined as a `Uint8Array`. */
export function assemblyScript(): Plugin {
  return {
    name: 'assembly-script',
    enforce: 'pre',
    load: {
      filter: { id: /\.as\.ts\?binary$/ },
      async handler(id) {
        const entry = relative('.', id.replace(/\?binary$/, ''));
        const sources = sourceFiles();
        for (const source of sources) this.addWatchFile(source);
        const path = cachePath(entry, sources);
        if (!existsSync(path) && !compilations.has(path)) compilations.set(path, compile(entry, path));
        await compilations.get(path);
        const base64 = readFileSync(path, 'base64');
        return `export default Uint8Array.from(atob('${base64}'), (character) => character.charCodeAt(0));`;
      },
    },
  };
}
