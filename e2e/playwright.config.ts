import { defineConfig } from '@playwright/test';
import { quickChromiumOptions } from './support/browser';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: process.env.RELIQUARY_RESULTS ?? '../.cache/results',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  use: {
    launchOptions: quickChromiumOptions,
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    // Making the offline copy costs more than most tests do. Those that need it, or stream a download, allow it.
    serviceWorkers: 'block',
  },
});
