// The download route of each real tool, against stand-ins that are laid out like its release.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { getEmscripten } from '../../wasm/toolchain/emscripten.ts';
import { getTool } from '../../wasm/toolchain/install.ts';
import { CATCH2, CMAKE, EMSCRIPTEN, NINJA } from '../../wasm/toolchain/tools.ts';
import { newMachine, serveReleases, writeScript } from './machine.ts';

const CMAKE_FILES = `https://github.com/Kitware/CMake/releases/download/v${CMAKE.version}`;
const CMAKE_CHECKSUMS = `${CMAKE_FILES}/cmake-${CMAKE.version}-SHA-256.txt`;
const NINJA_FILES = `https://github.com/ninja-build/ninja/releases/download/v${NINJA.version}`;

let machine: ReturnType<typeof newMachine>;
beforeEach(() => {
  machine = newMachine();
});

function actAs(platform: NodeJS.Platform, arch: NodeJS.Architecture): void {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.spyOn(process, 'arch', 'get').mockReturnValue(arch);
}

/** A .tar.gz of one folder, which holds one script. */
function tarball(script: string, body: string): Buffer {
  writeScript(join(machine.home, 'top', script), body);
  return execFileSync('tar', ['-czf', '-', '-C', machine.home, 'top']);
}

function checksumLine(name: string, content: Buffer | string): string {
  return `${createHash('sha256').update(content).digest('hex')}  ${name}\n`;
}

function outputOf(program: string): string {
  return execFileSync(program, { encoding: 'utf8' }).trim();
}

test.each([
  ['linux', 'x64', 'linux-x86_64', 'bin/cmake'],
  ['linux', 'arm64', 'linux-aarch64', 'bin/cmake'],
  ['darwin', 'arm64', 'macos-universal', 'CMake.app/Contents/bin/cmake'],
] as const)('CMake is downloaded once on %s %s', async (platform, arch, build, program) => {
  const name = `cmake-${CMAKE.version}-${build}.tar.gz`;
  const archive = tarball(program, 'echo the release');
  const requested = await serveReleases({
    [`${CMAKE_FILES}/${name}`]: archive,
    [CMAKE_CHECKSUMS]: checksumLine(`${name}.asc`, 'other') + checksumLine(name, archive),
  });
  actAs(platform, arch);

  expect(outputOf(await getTool(CMAKE))).toBe('the release');
  await getTool(CMAKE);
  expect(requested).toEqual([`${CMAKE_FILES}/${name}`, CMAKE_CHECKSUMS]);
});

describe('CMake is refused, and nothing is unpacked, if', () => {
  const name = `cmake-${CMAKE.version}-linux-x86_64.tar.gz`;

  test.each([
    ['its checksum differs', checksumLine(name, 'other'), 'does not match its published checksum'],
    ['it has no checksum', checksumLine('other.zip', 'other'), 'does not list'],
    ['the checksum file is gone', undefined, 'answered 404'],
  ])('%s', async (_, checksums, reason) => {
    await serveReleases({
      [`${CMAKE_FILES}/${name}`]: tarball('bin/cmake', ''),
      ...(checksums && { [CMAKE_CHECKSUMS]: checksums }),
    });
    actAs('linux', 'x64');

    await expect(getTool(CMAKE)).rejects.toThrow('Could not get CMake');
    expect(machine.announced.at(-1)).toContain(reason);
    expect(existsSync(join(machine.cache, `cmake-${CMAKE.version}-release`))).toBe(false);
  });
});

test.each([
  ['linux', 'x64', 'ninja-linux.zip'],
  ['linux', 'arm64', 'ninja-linux-aarch64.zip'],
  ['darwin', 'x64', 'ninja-mac.zip'],
] as const)('Ninja is unzipped as a program on %s %s', async (platform, arch, name) => {
  const archive = zipSync({ ninja: Buffer.from('#!/bin/sh\necho the release\n') });
  await serveReleases({ [`${NINJA_FILES}/${name}`]: archive });
  actAs(platform, arch);
  expect(outputOf(await getTool(NINJA))).toBe('the release');
});

test('Catch2 is one header, saved where the tests include it from', async () => {
  const address = `https://github.com/catchorg/Catch2/releases/download/v${CATCH2.version}/catch.hpp`;
  await serveReleases({ [address]: '// Catch' });
  const header = await getTool({ ...CATCH2, installed: undefined });
  expect(header).toMatch(/\/catch2\/catch\.hpp$/);
  expect(readFileSync(header, 'utf8')).toBe('// Catch');
});

test('emsdk installs and activates the pinned Emscripten, with its own Binaryen', async () => {
  const { version } = EMSCRIPTEN;
  const log = join(machine.home, 'log');
  const emsdk = `
    echo "$@" >> '${log}'
    mkdir -p "\${0%/*}/upstream/emscripten"
    touch "\${0%/*}/upstream/emscripten/emcc"`;
  const address = `https://github.com/emscripten-core/emsdk/archive/refs/tags/${version}.tar.gz`;
  await serveReleases({ [address]: tarball('emsdk', emsdk) });

  expect(await getEmscripten()).toEqual({
    programs: join(machine.cache, `emscripten-${version}-release/upstream/emscripten`),
    env: {},
  });
  expect(readFileSync(log, 'utf8')).toBe(`install ${version}\nactivate ${version}\n`);
});

test('with no network, the message names the address and says what to install', async () => {
  await expect(getTool(NINJA)).rejects.toThrow(/Could not get Ninja .* install micromamba/);
  expect(machine.announced.at(-1)).toContain(`Cannot reach ${NINJA_FILES}`);
});
