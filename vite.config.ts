import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { assemblyScript } from './src/build/assemblyScript.ts';
import { contentSecurityPolicy } from './src/build/contentSecurityPolicy.ts';
import { licenses } from './src/build/licenses.ts';
import { manual } from './src/build/manual.ts';
import { offlineApp } from './src/build/offlineApp.ts';

const pageLicenses = licenses('dist/licenses.txt');
/** Compiling AssemblyScript takes most of a build, which is no cause for a warning. */
const checks = { bundlerTimings: false };

/** Bundled whole, like the page, so that the package installs without dependencies. */
const commandLine = (): ViteUserConfig => ({
  plugins: [assemblyScript(), licenses('.cli/licenses.txt')()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: '.cli',
    rolldownOptions: {
      input: ['main', 'poolThread', 'library'].map((name) => `src/cli/${name}.ts`),
      checks,
      output: {
        // Any chunk may hold the code that looks for the threads' script or the site, so all lie side by side.
        chunkFileNames: '[name]-[hash].js',
        // Node prints the source line of an uncaught error, so a chunk must not be one line.
        minify: {
          compress: true,
          mangle: { keepNames: true },
          codegen: { removeWhitespace: false, asciiOnly: true },
        },
        comments: { jsdoc: false },
        // Node starts sooner from a few files, in ASCII: one for every thread, and one for the workspace.
        codeSplitting: {
          groups: [
            { name: 'tasks', test: /cli[\\/](threads|useNode)\.ts$/ },
            { name: 'jobs', test: /workspace[\\/]jobs\.ts$/ },
          ],
        },
      },
    },
  },
});

/** For bundlers, with stand-ins for what iconv-lite needs of Node. */
const browserLibrary = (): ViteUserConfig => ({
  plugins: [assemblyScript(), licenses('.cli/browser/licenses.txt')()],
  publicDir: false,
  build: {
    outDir: '.cli/browser',
    lib: { entry: 'src/core/index.ts', formats: ['es'], fileName: 'library' },
    rolldownOptions: { checks },
  },
});

/** The glTF library imports these only when it is asked to use the disk. */
const unusedImport = (id: string, importer = ''): boolean =>
  id.startsWith('node:') && importer.includes('@gltf-transform');

/** Left alone, the bundler makes some 200 chunks of what opening any archive needs, and each costs a request. */
const workerChunks = [
  // WebKit runs a worker's script again when a chunk imports it, so what they share gets a chunk of its own.
  { name: 'workerBase', tags: ['$initial' as const], test: /(?<!\.worker\.ts)$/ },
  { name: 'tasks', test: /poolApi\.ts$/ },
  { name: 'jobs', test: /workspaceApi\.ts$/ },
];
const pageChunks = [
  { name: 'shell', tags: ['$initial' as const] },
  { name: 'workbench', test: /(Workbench\.tsx|DocumentTabs\.tsx|arrivals\.ts|links\.ts)$/ },
];

const page = (): ViteUserConfig => ({
  base: './',
  plugins: [
    assemblyScript(),
    react(),
    contentSecurityPolicy(),
    manual(),
    pageLicenses(),
    offlineApp([pageLicenses()]),
  ],
  worker: {
    format: 'es',
    plugins: () => [assemblyScript(), pageLicenses()],
    rolldownOptions: { checks, external: unusedImport, output: { codeSplitting: { groups: workerChunks } } },
  },
  // The largest chunk is three.js, which loads with the first model.
  build: {
    chunkSizeWarningLimit: 600,
    rolldownOptions: { checks, output: { codeSplitting: { groups: pageChunks } } },
  },
});

const longFuzz = {
  env: { FUZZ_RUNS: process.env.FUZZ_RUNS ?? '100000' },
  execArgv: ['--max-old-space-size=512'],
};

export default defineConfig(({ isSsrBuild, mode }) => ({
  ...(isSsrBuild ? commandLine() : mode === 'library' ? browserLibrary() : page()),
  test: {
    include: ['src/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    ...(mode === 'fuzz' && longFuzz),
  },
}));
