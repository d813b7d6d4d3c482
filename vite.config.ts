import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './src/build/assemblyScript';

export default defineConfig({
  base: './',
  plugins: [assemblyScript(), react()],
  worker: { format: 'es', plugins: () => [assemblyScript()] },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
});
