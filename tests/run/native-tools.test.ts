// What makes the machine's own tools quicker must not change what a program does.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { toText } from '../../wasm/api/bytes.ts';
import { compile } from '../../wasm/run/native/compile.ts';
import { LEAST_USERS, PrecompiledHeader } from '../../wasm/run/native/precompiled.ts';
import { scratchFolder } from '../api/support.ts';

const INCLUDE = '#include <bits/stdc++.h>\n';
const cpp = (source, files = {}) => ({ name: 'a.cpp', language: 'c++', source, files });

async function outputOf(program) {
  onTestFinished(() => program.close());
  return toText((await program.run(new Uint8Array(), { seconds: 20 })).output);
}

test("a script in front of Python, such as pyenv's, is started only once", async () => {
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")']);
  const folder = scratchFolder();
  const script = `#!/bin/sh\necho started >>"${folder}/log"\nexec "${python}" "$@"\n`;
  writeFileSync(join(folder, 'python3'), script, { mode: 0o755 });
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
  onTestFinished(() => vi.unstubAllEnvs());

  const program = await compile({ name: 'a.py', language: 'python', source: 'print(7)' });
  expect(await outputOf(program)).toBe('7\n');
  expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('started\n');
});

test('a few programs do not wait for a precompiled header', async () => {
  const programs = [...Array(LEAST_USERS - 1).fill(cpp(INCLUDE)), cpp('#include <iostream>')];
  expect(await new PrecompiledHeader(programs).folderFor(programs[0], 'g++', [])).toBeUndefined();
});

describe.runIf(process.platform === 'linux')('with a precompiled header', () => {
  const precompiled = new PrecompiledHeader(Array(LEAST_USERS).fill(cpp(INCLUDE)));
  const build = (code) => compile(code, { isSandboxed: true, precompiled });
  const MAIN = `int main() {
    #ifdef READ_AS_TEXT
      std::cout << "as text ";
    #endif
    std::cout << std::vector{1, 2}.size();
  }`;

  beforeAll(async () => {
    (await build(cpp(INCLUDE + MAIN))).close();
    const folder = await precompiled.folderFor(cpp(INCLUDE), 'g++', []);
    appendFileSync(join(folder, 'bits/stdc++.h'), '#define READ_AS_TEXT\n');
  }, 120_000);

  test.each([
    ['// A comment\n', '2'],
    ['#define _GLIBCXX_DEBUG\n', 'as text 2'],
    ['#define NDEBUG\n', 'as text 2'],
    ['#pragma GCC optimize("O3")\n', 'as text 2'],
    [INCLUDE, 'as text 2'],
  ])('after %j, a program prints %j', async (before, output) => {
    expect(await outputOf(await build(cpp(before + INCLUDE + MAIN)))).toBe(output);
  });

  test("a program's own copy of the header comes first", async () => {
    const files = { 'bits/stdc++.h': Buffer.from('#include <cstdio>\n#define OWN "own"') };
    const program = await build(cpp(`${INCLUDE}int main() { printf(OWN); }`, files));
    expect(await outputOf(program)).toBe('own');
  });

  test('a compile error is that of a plain build', async () => {
    const code = cpp(`${INCLUDE}int main() { std::list<int> a; std::sort(a.begin(), a.end()); }`);
    const plain = await compile(code, { isSandboxed: true });
    expect(plain.kind).toBe('compile error');
    expect(await build(code)).toEqual(plain);
  });
});
