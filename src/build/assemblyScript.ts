import { existsSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Plugin } from 'vite';

const FLAGS = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert', '--use', 'abort='];

/** Compiles `import binary from './entry.as.ts?binary'` to WebAssembly, inlined as a `Uint8Array`. */
export function assemblyScript(): Plugin {
  return {
    name: 'assembly-script',
    enforce: 'pre',
    load: {
      filter: { id: /\.as\.ts\?binary$/ },
      async handler(id) {
        // The compiler takes a second to load, which most test runs can do without.
        const { main } = await import('assemblyscript/asc');
        const entry = relative('.', id.replace(/\?binary$/, ''));
        let base64 = '';
        const { error, stderr } = await main([entry, '--outFile', 'module.wasm', ...FLAGS], {
          readFile: (name, folder) => {
            const path = resolve(folder, name);
            if (!existsSync(path)) return null;
            this.addWatchFile(path);
            return readFileSync(path, 'utf8');
          },
          writeFile: (_, binary) => {
            base64 = Buffer.from(binary).toString('base64');
          },
        });
        if (error) this.error(`${error.message}\n${stderr.toString()}`);
        return `export default Uint8Array.from(atob('${base64}'), (character) => character.charCodeAt(0));`;
      },
    },
  };
}
