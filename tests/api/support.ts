import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { load } from '../../dist/package/api/index.js';

fc.configureGlobal({ seed: 2008, numRuns: 200 });

export const engine = await load();
export const PUZZLES = engine.call('list', {}).puzzles.map(({ id }) => id);
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/package/cli/main.js');

export const bytes = (text) => new TextEncoder().encode(text);
export const text = (data) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(data);

const casesFolder = join(ROOT, 'tests/data/cases');

export const CASES = readdirSync(casesFolder).flatMap((puzzle) =>
  readdirSync(join(casesFolder, puzzle))
    .filter((file) => file.endsWith('.in'))
    .map((file) => {
      const path = join(casesFolder, puzzle, file);
      const output = readFileSync(path.replace(/\.in$/, '.out'), 'utf8');
      return { puzzle, name: file, path, input: readFileSync(path), output };
    }),
);

/** `prelude` is JavaScript that runs first, to make the command see another system. */
export function jumpboard(args, input = '', { cwd = ROOT, prelude = '' } = {}) {
  const options = { input, cwd, encoding: 'utf8', maxBuffer: 1 << 28 };
  const node = ['--import', `data:text/javascript,${encodeURIComponent(prelude)}`, CLI];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, ...args], options);
  return { status, stdout, stderr };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'jumpboard-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
