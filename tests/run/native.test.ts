// The machine's own compilers. tests/cli covers the rest of them, through `stress`.
import { expect, test } from 'vitest';
import { DEFAULT_PLATFORM } from '../../wasm/judge/runner.ts';
import { compile } from '../../wasm/run/native/compile.ts';
import { expectProgramsToBeValues } from './executable.ts';

test.each(['c', 'python', 'javascript'])(
  '%s programs are kept side by side, and take arguments and files',
  (language) => expectProgramsToBeValues((code) => compile({ name: 'main', ...code }), language),
);

test.each([
  [true, 10],
  [false, 1],
])(
  'where the limit may be for PyPy (%s), Python gets %i times as long',
  async (mayUsePyPy, times) => {
    const platform = { ...DEFAULT_PLATFORM, mayUsePyPy };
    const program = await compile({ name: 'main', language: 'python', source: 'pass', platform });
    program.close();
    expect(program.slowdown).toBe(times);
  },
);
