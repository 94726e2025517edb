import { defineConfig, type Plugin } from 'vite';
import { budget } from './budget.ts';
import { CONTENT_SECURITY_POLICY } from './src/policy.ts';

/** In the page itself, since a file host sets no headers. Vite's dev server needs more rights. */
const policy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
    },
  ],
};

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  plugins: [policy, budget],
  server: { host: '127.0.0.1' },
  worker: {
    format: 'es',
    // The module's loader imports this only when it runs under Node.
    rolldownOptions: { external: ['module'] },
  },
  build: { outDir: '../dist/site', emptyOutDir: true, assetsInlineLimit: 0 },
});
