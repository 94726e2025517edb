import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LICENCES_FILE } from '../src/offline/files.ts';

/** The toolchain gathers them before the site is built. */
export function readLicences(): string {
  return readFileSync(new URL(`../../wasm/generated/${LICENCES_FILE}`, import.meta.url), 'utf8');
}

export const licencesFile: Plugin = {
  name: 'licences',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: readLicences() });
  },
};
