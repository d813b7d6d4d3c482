// Writes the archives that the empty page's showcase opens.
import { writeFile } from 'node:fs/promises';
import { createServer } from 'vite';

const server = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { sampleArchives } = await server.ssrLoadModule('/src/build/samples/archives.fixtures.ts');
for (const [name, blob] of Object.entries(await sampleArchives()))
  await writeFile(`public/samples/${name}`, blob.stream());
await server.close();
