import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: './serve-site.ts',
  testMatch: '*.spec.ts',
  outputDir: '../../dist/test-results',
  fullyParallel: true,
  workers: '100%',
  reporter: 'dot',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 900 },
    // Only the tests of offline use wait for the whole site to be fetched.
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath: process.env.JUMPBOARD_BROWSER },
  },
});
