// Every tool that the scripts use: its pinned version, and the packages that provide it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { PinnedTool, SystemTool } from './install.ts';
import { findProgram, findVersion } from './shell.ts';

/** From 22, clang-tidy does not walk the system's headers, which took most of its time. */
const LLVM_MAJOR = 22;

export const EMSCRIPTEN: PinnedTool = {
  name: 'Emscripten',
  version: '4.0.9',
  installed() {
    const inEmsdk = process.env.EMSDK ? [join(process.env.EMSDK, 'upstream/emscripten/emcc')] : [];
    return findVersion(['emcc', ...inEmsdk], { from: this.version });
  },
  conda: { packages: ['emscripten'], file: 'bin/emcc' },
};

/** Only for conda-forge's Emscripten, whose own Binaryen 117 cannot link at -O3. */
export const BINARYEN: PinnedTool = {
  name: 'Binaryen',
  version: '121',
  conda: { packages: ['binaryen'], file: 'bin/wasm-opt' },
};

/** Before 4.0, its units name their sources by absolute paths, so checkouts share no objects. */
export const CMAKE: PinnedTool = {
  name: 'CMake',
  version: '4.1.3',
  installed: () => findVersion(['cmake'], { from: '4.0' }),
  conda: { packages: ['cmake'], file: 'bin/cmake' },
};

export const NINJA: PinnedTool = {
  name: 'Ninja',
  version: '1.13.2',
  installed: () => findProgram('ninja'),
  conda: { packages: ['ninja'], file: 'bin/ninja' },
};

export const CCACHE: PinnedTool = {
  name: 'ccache',
  version: '4.14',
  installed: () => findVersion(['ccache'], { from: '4.7' }),
  conda: { packages: ['ccache'], file: 'bin/ccache' },
};

export const XZ: PinnedTool = {
  name: 'xz',
  version: '5.8.3',
  installed: () => findProgram('xz'),
  conda: { packages: ['xz'], file: 'bin/xz' },
};

/** The sandbox of `grade` on Linux. Before 0.8 it cannot limit a disk, or forbid a namespace. */
export const BUBBLEWRAP: PinnedTool = {
  name: 'bubblewrap',
  version: '0.11.1',
  installed: () => findVersion(['bwrap'], { from: '0.8' }),
  conda: { packages: ['bubblewrap'], file: 'bin/bwrap' },
};

/** Version 2 is one header, so the same tests build natively and as WebAssembly. */
export const CATCH2: PinnedTool = {
  name: 'Catch2',
  version: '2.13.8',
  installed: () =>
    ['/usr', '/usr/local', '/opt/homebrew']
      .map((prefix) => join(prefix, 'include/catch2/catch.hpp'))
      .find(existsSync),
  conda: { packages: ['catch2'], file: 'include/catch2/catch.hpp' },
};

/** Each major version formats and warns differently, so no other will do. */
function clangTool(name: string): PinnedTool {
  const versions = { from: `${LLVM_MAJOR}`, below: `${LLVM_MAJOR + 1}` };
  return {
    name,
    version: `${LLVM_MAJOR}.1.0`,
    installed: () => findVersion([name, `${name}-${LLVM_MAJOR}`], versions),
    conda: { packages: ['clang-tools', 'clang-format', 'clang'], file: `bin/${name}` },
  };
}

export const CLANG_FORMAT = clangTool('clang-format');
export const CLANG_TIDY = clangTool('clang-tidy');

export const FUZZING_CLANG: PinnedTool = {
  name: 'Clang',
  version: '21.1.8',
  installed: () => findVersion(['clang++'], { from: '16' }),
  conda: { packages: ['clangxx', 'compiler-rt'], file: 'bin/clang++' },
};

export const GECKODRIVER: PinnedTool = {
  name: 'geckodriver',
  version: '0.37.1',
  installed: () => findProgram('geckodriver'),
  conda: { packages: ['geckodriver'], file: 'bin/geckodriver' },
};

/** The headless shell comes first because the tests take half the time in it. */
export const CHROMIUM: SystemTool = {
  name: 'Chromium',
  installed: () =>
    process.env.JUMPBOARD_BROWSER ||
    findProgram(
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ),
  apt: ['chromium-headless-shell'],
};

export const FIREFOX: SystemTool = {
  name: 'Firefox',
  installed: () => findProgram('firefox', 'firefox-esr'),
  apt: ['firefox-esr'],
};

export const WEBKIT_DRIVER: SystemTool = {
  name: 'WebKitWebDriver',
  installed: () => findProgram('WebKitWebDriver'),
  apt: ['webkit2gtk-driver'],
};

/** WebKitGTK has no headless mode, so it needs a virtual screen. */
export const XVFB: SystemTool = {
  name: 'xvfb-run',
  installed: () => findProgram('xvfb-run'),
  apt: ['xvfb', 'xauth'],
};
