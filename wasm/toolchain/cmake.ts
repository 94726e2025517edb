// The project's CMake build trees, each in its own folder under dist/cmake.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { getEmscripten } from './emscripten.ts';
import { getTool } from './install.ts';
import { inCache, inProject, root } from './paths.ts';
import { run } from './shell.ts';
import { CATCH2, CCACHE, CMAKE, NINJA } from './tools.ts';

export interface BuildTree {
  readonly folder: string;
  build(target: string): Promise<void>;
  test(): Promise<void>;
}

interface Setup {
  readonly name: string;
  readonly settings: Readonly<Record<string, string>>;
  /** A program that calls cmake for us, such as emcmake. */
  readonly wrapper?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** Every checkout shares the compiled objects, so their keys must not hold its path. */
const CCACHE_SETTINGS = {
  CCACHE_DIR: inCache('objects'),
  CCACHE_MAXSIZE: '1G',
  CCACHE_BASEDIR: root,
  CCACHE_NOHASHDIR: 'true',
  // Takes the headers from the compiler's own list, which saves preprocessing each new unit twice.
  CCACHE_DEPEND: 'true',
};

export async function configure({ name, settings, wrapper, ...setup }: Setup): Promise<BuildTree> {
  const env = { ...CCACHE_SETTINGS, ...setup.env };
  const cmake = await getTool(CMAKE);
  const ninja = await getTool(NINJA);
  const folder = inProject('dist/cmake', name);
  const definitions = Object.entries({
    ...settings,
    CMAKE_MAKE_PROGRAM: ninja,
    CMAKE_CXX_COMPILER_LAUNCHER: await getTool(CCACHE),
  });
  const args = ['-S', root, '-B', folder, '-G', 'Ninja'];
  args.push(...definitions.map(([key, value]) => `-D${key}=${value}`));

  // CMake cannot move a tree to other tools, or follow a checkout that has moved.
  const stampFile = join(folder, 'tools.json');
  const stamp = JSON.stringify([root, cmake, wrapper, ninja]);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') !== stamp) {
    rmSync(folder, { recursive: true });
  }
  await run(wrapper ?? cmake, wrapper ? [cmake, ...args] : args, { env, quiet: true });
  writeFileSync(stampFile, stamp);

  const jobs = ['--parallel', String(availableParallelism())];
  return {
    folder,
    build: (target) => run(cmake, ['--build', folder, '--target', target, ...jobs], { env }),
    test: () =>
      run(join(dirname(cmake), 'ctest'), ['--test-dir', folder, '--output-on-failure', ...jobs]),
  };
}

/** The include folder that holds catch2/catch.hpp. */
export async function catch2Folder(): Promise<string> {
  return join(await getTool(CATCH2), '../..');
}

/** A build without the tests does not need Catch2. */
export async function wasmTree({ withTests = false } = {}): Promise<BuildTree> {
  const { programs, env } = await getEmscripten();
  return configure({
    name: 'wasm',
    settings: {
      CMAKE_BUILD_TYPE: 'Release',
      BUILD_TESTING: withTests ? 'ON' : 'OFF',
      CATCH2_INCLUDE_DIR: withTests ? await catch2Folder() : '',
    },
    wrapper: join(programs, 'emcmake'),
    env,
  });
}

export async function sanitizedTree(): Promise<BuildTree> {
  return configure({
    name: 'sanitized',
    settings: { JUMPBOARD_SANITIZE: 'ON', CATCH2_INCLUDE_DIR: await catch2Folder() },
  });
}
