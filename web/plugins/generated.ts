// Puts the licence notices and the packed runtimes, which the toolchain makes, beside the page.
// The runtimes are outside assets/, which a first visit caches.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import type { Plugin } from 'vite';
import { LICENCES_FILE } from '../src/offline/files.ts';

const PACKED = fileURLToPath(new URL('../../wasm/generated/runtimes', import.meta.url));

export function readLicences(): string {
  return readFileSync(join(PACKED, '..', LICENCES_FILE), 'utf8');
}

export const generatedFiles: Plugin = {
  name: 'generated-files',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: readLicences() });
  },
  configureServer({ middlewares }) {
    middlewares.use('/runtimes', sirv(PACKED, { dev: true }));
  },
  writeBundle({ dir = '' }) {
    cpSync(PACKED, join(dir, 'runtimes'), { recursive: true });
  },
};
