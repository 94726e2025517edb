// From sources to the module, the package and the site.
import { chmodSync, cpSync, readdirSync, rmSync, symlinkSync, watch } from 'node:fs';
import { type BuildTree, wasmTree } from './cmake.ts';
import { getTool } from './install.ts';
import { writeLicences } from './licences.ts';
import { inProject } from './paths.ts';
import { writeRuntimes } from './runtimes.ts';
import { announce, runPackage } from './shell.ts';
import { type Step, unlessDone } from './steps.ts';
import { BUBBLEWRAP } from './tools.ts';
import { writeWordList } from './word-list.ts';

export const CLI = inProject('dist/package/cli/main.js');

const GENERATED = 'wasm/generated';

function step(name: string, inputs: string[], outputs: string[]): Step {
  return {
    stamp: inProject('dist/stamps', name),
    inputs: [...inputs, 'package-lock.json'].map((path) => inProject(path)),
    outputs: outputs.map((path) => inProject(path)),
  };
}

/** Writes all of wasm/generated, which the TypeScript sources import. */
export async function generate(given?: BuildTree): Promise<BuildTree> {
  const tree = given ?? (await wasmTree());
  announce('Compiling the core to WebAssembly (a new Emscripten first builds its libraries)');
  await tree.build('jumpboard_wasm');

  const inWasm = readdirSync(inProject('wasm')).map((name) => `wasm/${name}`);
  const sources = ['LICENSE', 'web', ...inWasm.filter((path) => path !== GENERATED)];
  const wordList = [`${GENERATED}/word-list.ts`];
  const runtimes = [`${GENERATED}/runtimes`, `${GENERATED}/runtimes.ts`];
  const notices = [`${GENERATED}/third-party-licenses.txt`];
  await unlessDone(step('word-list', ['wasm/toolchain'], wordList), writeWordList);
  await unlessDone(step('runtimes', sources, runtimes), writeRuntimes);
  await unlessDone(step('licences', sources, notices), writeLicences);
  return tree;
}

async function buildPackage(): Promise<void> {
  announce('Building the package');
  rmSync(inProject('dist/package'), { recursive: true, force: true });
  await runPackage('tsc', ['--project', 'wasm/tsconfig.package.json']);
  for (const file of ['core.js', 'core.wasm', 'core.d.ts']) {
    cpSync(inProject('wasm/generated', file), inProject('dist/package/generated', file));
  }
  chmodSync(CLI, 0o755);
}

/** The command line looks here. The rest of the build is of use without it. */
async function linkSandbox(): Promise<void> {
  const link = inProject('dist/bwrap');
  rmSync(link, { force: true });
  try {
    symlinkSync(await getTool(BUBBLEWRAP), link);
  } catch {
    announce('bubblewrap could not be installed, so "jumpboard grade" has no sandbox');
  }
}

async function buildSite(): Promise<void> {
  announce('Building the site');
  await runPackage('vite', ['build', 'web', '--logLevel', 'warn', '--mode', 'single-file']);
  await runPackage('vite', ['build', 'web', '--logLevel', 'warn']);
}

export async function buildAll(tree?: BuildTree): Promise<void> {
  await generate(tree);
  if (process.platform === 'linux') {
    await linkSandbox();
  }

  // Watch shows the core's own sources, so the site depends on those too.
  const site = step('site', ['core', 'wasm', 'web'], ['dist/site', 'dist/single-file']);
  await Promise.all([
    unlessDone(step('package', ['wasm'], ['dist/package']), buildPackage),
    unlessDone({ ...site, setting: process.env.JUMPBOARD_SITE_URL }, buildSite),
  ]);
}

/** Vite reloads the page when the TypeScript changes, and also when the module is rebuilt. */
export async function develop(viteArgs: string[]): Promise<void> {
  const tree = await generate();
  let building = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const rebuild = (): void => {
    const next = (): Promise<void> => tree.build('jumpboard_wasm');
    building = building.then(next).catch(() => announce('The core does not compile'));
  };

  const watcher = watch(inProject('core'), { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(rebuild, 200);
  });
  try {
    await runPackage('vite', ['web', ...viteArgs]);
  } finally {
    watcher.close();
  }
}
