import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '../../dist/vitest',
  test: {
    testTimeout: 60_000,
    // The package is tested as it was built, without Vite's transforms.
    server: { deps: { external: [/dist\/package/] } },
  },
});
