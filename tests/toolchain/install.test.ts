// Finding and installing tools. micromamba and apt are shell scripts, and GitHub is a local server.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { getEmscripten } from '../../wasm/toolchain/emscripten.ts';
import { getSystemTool, getTool, type PinnedTool } from '../../wasm/toolchain/install.ts';
import { RELEASE } from '../../wasm/toolchain/micromamba.ts';
import { CHROMIUM, CLANG_FORMAT, CMAKE, FIREFOX } from '../../wasm/toolchain/tools.ts';
import { newMachine, serveReleases, writeScript } from './machine.ts';

const TOOL: PinnedTool = {
  name: 'Tool',
  version: '1.2',
  conda: { packages: ['tool', 'tool-data'], file: 'bin/tool' },
};

let machine: ReturnType<typeof newMachine>;
beforeEach(() => {
  machine = newMachine();
});

/** Adds a program that logs its arguments before it runs `body`. Gives a reader of that log. */
function addLogged(name: string, body: string): () => string[] {
  const log = join(machine.home, `${name}.log`);
  machine.addProgram(name, `echo "$@" >> '${log}'\n${body}`);
  return () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
}

/** The fourth argument of "create" is the prefix. */
function creates(...programs: string[]): string {
  const paths = programs.map((program) => `"$4/bin/${program}"`);
  return `mkdir -p "$4/bin"; touch ${paths.join(' ')}`;
}

test.each([
  ['4.0.0', true],
  ['10.0.1', true],
  ['4.1.0', true],
  ['3.31.8', false],
  ['unknown', false],
])('an installed CMake %s is used: %s', async (version, isUsed) => {
  const cmake = machine.addProgram('cmake', `echo cmake version ${version}`);
  const calls = addLogged('micromamba', creates('cmake'));
  expect((await getTool(CMAKE)) === cmake).toBe(isUsed);
  expect(calls()).toHaveLength(isUsed ? 0 : 1);
});

test('only the pinned major version of clang-format is used', async () => {
  const [major] = CLANG_FORMAT.version.split('.');
  machine.addProgram('clang-format', 'echo clang-format version 99.0.0');
  machine.addProgram('micromamba', creates('clang-format'));
  expect(await getTool(CLANG_FORMAT)).toContain(machine.cache);

  const suitable = machine.addProgram(`clang-format-${major}`, `echo version ${major}.0.1`);
  expect(await getTool(CLANG_FORMAT)).toBe(suitable);
});

test('a missing tool is installed once, from conda-forge alone', async () => {
  const calls = addLogged('micromamba', creates('tool'));
  const requested = await serveReleases({});
  const prefix = join(machine.cache, 'tool-1.2');

  expect(await getTool(TOOL)).toBe(join(prefix, 'bin/tool'));
  await getTool(TOOL);
  expect(calls()).toEqual([
    `create --yes --prefix ${prefix} --override-channels --channel conda-forge tool=1.2 tool-data=1.2`,
  ]);
  expect(requested).toEqual([]);
});

test.each([
  ['was cut short', `${creates('tool', 'leftover')}; exit 1`, 'This step failed'],
  ['left out the tool', creates('leftover'), 'bin/tool is missing'],
])('an install that %s is reported, and then started afresh', async (_, body, message) => {
  machine.addProgram('micromamba', body);
  await expect(getTool(TOOL)).rejects.toThrow(message);

  machine.addProgram('micromamba', creates('tool'));
  const tool = await getTool(TOOL);
  expect(existsSync(join(tool, '../leftover'))).toBe(false);
});

describe('where micromamba is missing', () => {
  const program = `#!/bin/sh\n${creates('tool')}\n`;
  const checksumOf = (content: string): string =>
    createHash('sha256').update(content).digest('hex');

  function actAs(platform: NodeJS.Platform, arch: NodeJS.Architecture): void {
    vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    vi.spyOn(process, 'arch', 'get').mockReturnValue(arch);
  }

  test.each([
    ['linux', 'x64', 'linux-64'],
    ['linux', 'arm64', 'linux-aarch64'],
    ['darwin', 'x64', 'osx-64'],
    ['darwin', 'arm64', 'osx-arm64'],
  ] as const)('it is downloaded once on %s %s', async (platform, arch, build) => {
    const url = `${RELEASE}/micromamba-${build}`;
    const files = { [url]: program, [`${url}.sha256`]: checksumOf(program) };
    const requested = await serveReleases(files);
    actAs(platform, arch);

    expect(await getTool(TOOL)).toBe(join(machine.cache, 'tool-1.2/bin/tool'));
    expect(await getTool({ ...TOOL, version: '2' })).toBe(join(machine.cache, 'tool-2/bin/tool'));
    expect(requested).toEqual(Object.keys(files));
  });

  test.each([
    ['differs', checksumOf('other'), 'does not match its published checksum'],
    ['is empty', '', 'does not match its published checksum'],
    ['is gone', undefined, 'answered 404'],
  ])('it is neither kept nor run if its checksum %s', async (_, checksum, reason) => {
    const url = `${RELEASE}/micromamba-linux-64`;
    await serveReleases({ [url]: program, [`${url}.sha256`]: checksum });
    actAs('linux', 'x64');

    await expect(getTool(TOOL)).rejects.toThrow(reason);
    expect(existsSync(machine.cache)).toBe(false);
  });

  test('with no network, the message names the address and says what to install', async () => {
    await expect(getTool(TOOL)).rejects.toThrow(
      /Could not get micromamba. Cannot reach https:.*micromamba-.*\nInstall it/,
    );
  });

  test('a system without a release is named', async () => {
    actAs('freebsd', 'x64');
    await expect(getTool(TOOL)).rejects.toThrow('No release is known for freebsd x64');
  });
});

test("conda-forge's Emscripten gets a separate Binaryen", async () => {
  machine.addProgram('micromamba', creates('emcc', 'wasm-opt'));
  const { env } = await getEmscripten();
  expect(env.EM_BINARYEN_ROOT).toMatch(/\/cache\/binaryen-\d+$/);
});

test('an Emscripten under EMSDK is used if the one on PATH is too old', async () => {
  const programs = join(machine.home, 'emsdk/upstream/emscripten');
  writeScript(join(programs, 'emcc'), 'echo emcc 99.0.0');
  machine.addProgram('emcc', 'echo emcc 3.1.6');
  vi.stubEnv('EMSDK', join(machine.home, 'emsdk'));
  expect(await getEmscripten()).toEqual({ programs, env: {} });
});

test('a browser comes from apt, but only for root', async () => {
  const firefox = writeScript(join(machine.home, 'firefox-esr'), '');
  const bin = join(machine.home, 'bin');
  const calls = addLogged('apt-get', `[ "$1" = update ] || /bin/cp '${firefox}' '${bin}'`);

  const getuid = vi.spyOn(process, 'getuid').mockReturnValue(1000);
  await expect(getSystemTool(FIREFOX)).rejects.toThrow('apt install firefox-esr');
  expect(calls()).toEqual([]);

  getuid.mockReturnValue(0);
  expect(await getSystemTool(FIREFOX)).toBe(join(bin, 'firefox-esr'));
  expect(calls()).toEqual(['update', 'install --yes firefox-esr']);
});

test('JUMPBOARD_BROWSER comes before PATH', async () => {
  machine.addProgram('chromium', '');
  vi.stubEnv('JUMPBOARD_BROWSER', '/opt/chrome');
  expect(await getSystemTool(CHROMIUM)).toBe('/opt/chrome');
});
