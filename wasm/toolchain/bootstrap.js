// Where every npm script starts. It is plain JavaScript because it must run on a fresh clone,
// before the packages that run TypeScript are there.
import { spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = new URL('../../', import.meta.url);

/**
 * @param {string} path
 * @returns {number} when the file last changed, or 0 if it does not exist
 */
function changedAt(path) {
  return statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Before it builds a git dependency, npm runs "npm install" in the clone. Under --global that links
 * the clone, which is about to be deleted, where the package belongs (a bug in npm).
 */
function removeStrayLink() {
  const link = join(process.env.npm_config_prefix ?? '', 'lib/node_modules/jumpboard');
  if (
    lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() &&
    realpathSync(link) === realpathSync(root)
  ) {
    unlinkSync(link);
    mkdirSync(link);
  }
}

if (process.argv[2] === 'prepare') {
  const { npm_command, npm_config_global, INIT_CWD, _PACOTE_NO_PREPARE_ } = process.env;
  const isGlobal = npm_config_global === 'true';
  const isGitClone = _PACOTE_NO_PREPARE_ !== undefined;
  const isHere = pathToFileURL(`${INIT_CWD}/`).href === root.href;

  // npm also prepares a checkout after installing its packages, which should not start a build.
  if (['install', 'ci'].includes(npm_command ?? '') && isHere && (isGitClone || !isGlobal)) {
    if (isGlobal) {
      removeStrayLink();
    }
    process.exit(0);
  }
}

if (process.platform === 'win32') {
  stop(
    'Jumpboard does not build on Windows itself. Build it in WSL, or install a tarball that was ' +
      'made elsewhere with "npm pack". See docs/building.md.',
  );
}

// Vite needs require() of ES modules. Without this check, it would fail after minutes of compiling.
if (!process.features.require_module) {
  stop(`Jumpboard needs Node 20 from 20.19, or 22.12 or later. This is ${process.version}.`);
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
