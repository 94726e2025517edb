import { defineConfig } from 'vitest/config';

/** These start compilers and other programs, so they are left to `npm run test:full`. */
const SLOW = ['{cli,run}/**/*.test.ts'];

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../dist/vitest',
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    // The package is tested as it was built, without Vite's transforms.
    server: { deps: { external: [/dist\/package/] } },
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['**/*.test.ts'], exclude: ['browser/**', ...SLOW] },
      },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
  },
});
