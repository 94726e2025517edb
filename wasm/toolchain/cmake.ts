// The project's CMake build trees, each in its own folder under dist/cmake.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { findEmscripten } from './emscripten.ts';
import { inProject, root } from './paths.ts';
import { run } from './shell.ts';
import { findBuildProgram, findCMake } from './tools.ts';

export interface BuildTree {
  readonly folder: string;
  build(target: string): Promise<void>;
  test(): Promise<void>;
}

interface Setup {
  readonly name: string;
  readonly settings: Readonly<Record<string, string>>;
  /** A program that wraps the call of cmake, with what it needs. */
  readonly wrapper?: string;
  readonly env?: NodeJS.ProcessEnv;
}

export async function configure({ name, settings, wrapper, env = {} }: Setup): Promise<BuildTree> {
  const cmake = await findCMake();
  const buildProgram = await findBuildProgram();
  const folder = inProject('dist/cmake', name);
  const generator = basename(buildProgram) === 'ninja' ? 'Ninja' : 'Unix Makefiles';
  const definitions = Object.entries({ ...settings, CMAKE_MAKE_PROGRAM: buildProgram });
  const args = ['-S', root, '-B', folder, '-G', generator];
  args.push(...definitions.map(([key, value]) => `-D${key}=${value}`));

  // CMake cannot move a tree to other tools, or follow a checkout that has moved.
  const stampFile = join(folder, 'tools.json');
  const stamp = JSON.stringify([root, cmake, wrapper, buildProgram]);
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

/** Tests are configured only if `catch2`, the folder of their header, is given. */
export async function wasmTree(catch2?: string): Promise<BuildTree> {
  const { programs, env } = await findEmscripten();
  return configure({
    name: 'wasm',
    settings: {
      CMAKE_BUILD_TYPE: 'Release',
      BUILD_TESTING: catch2 ? 'ON' : 'OFF',
      CATCH2_INCLUDE_DIR: catch2 ?? '',
    },
    wrapper: join(programs, 'emcmake'),
    env,
  });
}

export function sanitizedTree(catch2: string): Promise<BuildTree> {
  return configure({
    name: 'sanitized',
    settings: { JUMPBOARD_SANITIZE: 'ON', CATCH2_INCLUDE_DIR: catch2 },
  });
}
