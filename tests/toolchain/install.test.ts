// The order of the routes. The conda client and apt are shell scripts.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { getEmscripten } from '../../wasm/toolchain/emscripten.ts';
import { getTool, type PinnedTool } from '../../wasm/toolchain/install.ts';
import { CHROMIUM, CLANG_FORMAT, CMAKE, FIREFOX } from '../../wasm/toolchain/tools.ts';
import { newMachine, serveReleases, writeScript } from './machine.ts';

const RELEASE_URL = 'https://example.org/tool';
const TOOL: PinnedTool = {
  name: 'Tool',
  version: '1.2',
  conda: { packages: ['tool', 'tool-data'], file: 'bin/tool' },
  release: () => ({ url: RELEASE_URL, file: 'tool' }),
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
  ['3.22.0', true],
  ['3.100.1', true],
  ['4.1.0', true],
  ['3.9.6', false],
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
  await expect(getTool(CLANG_FORMAT)).rejects.toThrow('Could not get clang-format');

  const suitable = machine.addProgram(`clang-format-${major}`, `echo version ${major}.0.1`);
  expect(await getTool(CLANG_FORMAT)).toBe(suitable);
});

test.each(['micromamba', 'mamba', 'conda'])('%s comes before a download', async (client) => {
  const calls = addLogged(client, creates('tool'));
  const requested = await serveReleases({ [RELEASE_URL]: 'tool' });
  const prefix = join(machine.cache, 'tool-1.2');

  expect(await getTool(TOOL)).toBe(join(prefix, 'bin/tool'));
  await getTool(TOOL);
  expect(calls()).toEqual([
    `create --yes --prefix ${prefix} --override-channels --channel conda-forge tool=1.2 tool-data=1.2`,
  ]);
  expect(requested).toEqual([]);
});

test.each([
  ['fails', 'exit 1'],
  ['installs nothing', 'mkdir "$4"'],
])('if conda %s, the release is downloaded, and used from then on', async (_, body) => {
  const calls = addLogged('conda', body);
  await serveReleases({ [RELEASE_URL]: 'the release' });

  expect(readFileSync(await getTool(TOOL), 'utf8')).toBe('the release');
  await getTool(TOOL);
  expect(calls()).toHaveLength(1);
});

test('an install that was cut short is started afresh', async () => {
  machine.addProgram('conda', `${creates('tool', 'leftover')}; exit 1`);
  await expect(getTool(TOOL)).rejects.toThrow('Could not get Tool 1.2');

  machine.addProgram('conda', creates('tool'));
  const tool = await getTool(TOOL);
  expect(existsSync(join(tool, '../leftover'))).toBe(false);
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
  await expect(getTool(FIREFOX)).rejects.toThrow('apt install firefox-esr');
  expect(calls()).toEqual([]);

  getuid.mockReturnValue(0);
  expect(await getTool(FIREFOX)).toBe(join(bin, 'firefox-esr'));
  expect(calls()).toEqual(['update', 'install --yes firefox-esr']);
});

test('JUMPBOARD_BROWSER comes before PATH', async () => {
  machine.addProgram('chromium', '');
  vi.stubEnv('JUMPBOARD_BROWSER', '/opt/chrome');
  expect(await getTool(CHROMIUM)).toBe('/opt/chrome');
});
