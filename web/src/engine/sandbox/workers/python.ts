import './classic-worker.ts';
import type { PyodideConfig } from 'pyodide';
// @ts-expect-error The package has no types for this file.
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { load } from '../../../../../wasm/run/browser/python/runtime.ts';
import { fileOf } from '../../../../../wasm/run/browser/runtime.ts';
import { serve } from './service.ts';

const FOLDER = 'pyodide:/';

serve(async (files) => {
  // Pyodide insists on fetching its files, and this worker has no network.
  const realFetch = fetch;
  globalThis.fetch = async (address) =>
    new Response(fileOf(files, String(address).replace(FOLDER, '')).slice(), {
      headers: { 'Content-Type': 'application/wasm' },
    });

  const lockFileContents = new TextDecoder().decode(fileOf(files, 'pyodide-lock.json'));
  const config: PyodideConfig = { indexURL: FOLDER, lockFileContents, createPyodideModule };
  try {
    return await load(files, config);
  } finally {
    globalThis.fetch = realFetch;
  }
});
