import { chromium } from '@playwright/test';

/**
 * Debian's headless shell loses the whole tab when WebAssembly writes far outside its memory, as a
 * wrong C program may. Chromium itself reports a trap, and with this flag so does the shell.
 */
export function launchBrowser() {
  const executablePath = process.env.JUMPBOARD_BROWSER;
  const isShell = executablePath?.includes('headless-shell');
  const args = isShell ? ['--js-flags=--wasm-enforce-bounds-checks'] : [];
  return chromium.launch({ executablePath, args });
}
