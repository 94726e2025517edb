import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../dist/vitest',
  test: {
    include: ['**/*.test.ts'],
    exclude: ['browser/**'],
    testTimeout: 60_000,
    // The package is tested as it was built, without Vite's transforms.
    server: { deps: { external: [/dist\/package/] } },
  },
});
