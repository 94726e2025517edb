// The smaller tools: each is used if it is already there and suitable, and installed if not.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { download, firstRoute, fromConda, installOnce, programFromConda } from './install.ts';
import { findProgram, isAtLeast } from './shell.ts';

const CMAKE = '3.31.8';
const NINJA = '1.13.2';
// Version 2 is one header, so the same tests build natively and as WebAssembly.
const CATCH2 = '2.13.8';
// Pinned even where another is installed, since each version formats and warns differently.
const CLANG_TOOLS = '21.1.8';

export function findCMake(): Promise<string> {
  const installed = (): string | undefined => {
    const cmake = findProgram('cmake');
    return cmake && isAtLeast(cmake, '3.22') ? cmake : undefined;
  };
  return firstRoute(
    [installed, () => programFromConda(CMAKE, 'cmake')],
    'Jumpboard needs CMake 3.22 or later. Install it, or micromamba, and run this command again.',
  );
}

/** Ninja or Make. */
export function findBuildProgram(): Promise<string> {
  return firstRoute(
    [() => findProgram('ninja', 'make'), () => programFromConda(NINJA, 'ninja')],
    'Jumpboard needs Ninja or Make. Install one, or micromamba, and run this command again.',
  );
}

/** The folder that holds catch2/catch.hpp. */
export function findCatch2(): Promise<string> {
  const header = 'catch2/catch.hpp';
  const installed = (): string | undefined =>
    ['/usr/include', '/usr/local/include', '/opt/homebrew/include'].find((folder) =>
      existsSync(join(folder, header)),
    );
  const fromCondaForge = async (): Promise<string | undefined> => {
    const prefix = await fromConda(CATCH2, 'catch2');
    return prefix && join(prefix, 'include');
  };
  const fromRelease = (): Promise<string> =>
    installOnce(`catch2-header-${CATCH2}`, (folder) =>
      download(
        `https://github.com/catchorg/Catch2/releases/download/v${CATCH2}/catch.hpp`,
        join(folder, header),
      ),
    );
  return firstRoute(
    [installed, fromCondaForge, fromRelease],
    'The tests need Catch2 2.13. Install it, or micromamba, and run this command again.',
  );
}

/** The prefix that holds clang, clang-format and clang-tidy. */
export function findClangTools(): Promise<string> {
  return firstRoute(
    [() => fromConda(CLANG_TOOLS, 'clang-tools', 'clang-format', 'clang')],
    `Linting needs clang-tools ${CLANG_TOOLS} from conda-forge. Install micromamba, and run this ` +
      'command again.',
  );
}

/** A Clang that has libFuzzer. */
export function findFuzzingCompiler(): Promise<string> {
  const installed = (): string | undefined => {
    const clang = findProgram('clang++');
    return clang && isAtLeast(clang, '16.0') ? clang : undefined;
  };
  const fromCondaForge = async (): Promise<string | undefined> => {
    const prefix = await fromConda(CLANG_TOOLS, 'clangxx', 'compiler-rt');
    return prefix && join(prefix, 'bin/clang++');
  };
  return firstRoute(
    [installed, fromCondaForge],
    'Fuzzing needs Clang 16 or later with libFuzzer. Install it, or micromamba, and run this again.',
  );
}
