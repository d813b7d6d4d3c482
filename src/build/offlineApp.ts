import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';

const ARCHIVE_EXTENSIONS = [
  '.mpq',
  '.gdf',
  '.w3x',
  '.w3m',
  '.w3n',
  '.scm',
  '.scx',
  '.sc2map',
  '.sc2mod',
  '.sc2replay',
  '.s2ma',
  '.stormreplay',
];

const manifest: Partial<ManifestOptions> = {
  name: 'Reliquary',
  short_name: 'Reliquary',
  description: 'Open, extract and repack MPQ and GDF game archives',
  theme_color: '#0f6e66',
  background_color: '#ffffff',
  icons: [
    { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
  ],
  file_handlers: [{ action: './', accept: { 'application/x-game-archive': ARCHIVE_EXTENSIONS } }],
  // A second file goes to the window that is open, without reloading it over unsaved edits.
  launch_handler: { client_mode: 'focus-existing' },
};

/** The web manifest, and a service worker that holds every file of the build, lazily loaded ones too. */
export function offlineApp(workerPlugins: Plugin[]): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/service-worker',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      globIgnores: ['manifest.webmanifest'],
      rollupFormat: 'iife',
      buildPlugins: { vite: workerPlugins },
    },
    manifest,
  });
}
