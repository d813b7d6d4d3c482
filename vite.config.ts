import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './src/build/assemblyScript.ts';
import { contentSecurityPolicy } from './src/build/contentSecurityPolicy.ts';
import { offlineApp } from './src/build/offlineApp.ts';

export default defineConfig({
  base: './',
  plugins: [assemblyScript(), react(), contentSecurityPolicy(), offlineApp()],
  worker: { format: 'es', plugins: () => [assemblyScript()] },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
});
