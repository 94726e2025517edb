// Where every npm script starts. It is plain JavaScript because it must run on a fresh clone,
// before the packages that run TypeScript are there.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = new URL('../../', import.meta.url);

/**
 * @param {string} path
 * @returns {number} when the file last changed, or 0 if it does not exist
 */
function changedAt(path) {
  return statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// npm also prepares a checkout after installing its packages, which should not start a build.
const installingHere =
  ['install', 'ci'].includes(process.env.npm_command ?? '') &&
  pathToFileURL(`${process.env.INIT_CWD}/`).href === root.href;
if (process.argv[2] === 'prepare' && installingHere) {
  process.exit(0);
}

const installedAt = changedAt('node_modules/.package-lock.json');
if (changedAt('node_modules/tsx') === 0 || installedAt < changedAt('package-lock.json')) {
  console.error('> Installing the npm packages');
  // This may run inside `npm install --global` or `npm pack --dry-run`, whose settings it inherits.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run';
  const { status } = spawnSync(`npm ci ${flags}`, {
    cwd: fileURLToPath(root),
    stdio: ['ignore', process.stderr, process.stderr],
    shell: true,
  });
  if (status !== 0) {
    process.exit(status ?? 1);
  }
}

const { register } = await import('tsx/esm/api');
register();
await import('./tasks.ts');
