// Puts the packed runtimes beside the page. They are outside assets/, which a first visit caches.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import type { Plugin } from 'vite';

const PACKED = fileURLToPath(new URL('../../wasm/generated/runtimes', import.meta.url));

export const runtimes: Plugin = {
  name: 'runtimes',
  configureServer({ middlewares }) {
    middlewares.use('/runtimes', sirv(PACKED, { dev: true }));
  },
  writeBundle({ dir = '' }) {
    cpSync(PACKED, join(dir, 'runtimes'), { recursive: true });
  },
};
