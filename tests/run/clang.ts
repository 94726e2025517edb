// The page's C and C++ runtime, run under Node.
import { expect } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { succeeded } from '../../wasm/judge/runner.ts';
import { load } from '../../wasm/run/browser/clang/runtime.ts';
import { clangFiles } from '../../wasm/toolchain/clang-files.ts';

export const runtime = await load(await clangFiles());

export const CPP = '#include <bits/stdc++.h>\nusing namespace std;\n';

/** Builds a program, and gives a function that runs it. */
export async function program(source, language = 'c++', platform = undefined) {
  const compiled = await runtime.compile({ source, language, platform });
  expect(compiled.kind, compiled.log).toBe('executable');
  return async (input = '', seconds = 30) => {
    const run = await compiled.run(toBytes(input), { seconds });
    const kind = succeeded(run.ending) ? 'normal' : run.ending.kind;
    return { ...run, output: toText(run.output), kind };
  };
}

/** Case N of this program's `switch` is on line N + 4, and is chosen by the input. */
export async function cases(globals, bodies, platform = undefined) {
  const lines = bodies.map((body, index) => `case ${index}: { ${body} } break;`);
  const start = `${CPP}${globals} int main() { int k; cin >> k; switch (k) {\n`;
  return program(`${start}${lines.join('\n')}\n} cout << "end"; }`, 'c++', platform);
}
