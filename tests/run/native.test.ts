// The machine's own compilers. tests/cli covers the rest of them, through `stress`.
import { test } from 'vitest';
import { compile } from '../../wasm/run/native/compile.ts';
import { expectProgramsToBeValues } from './executable.ts';

test.each(['c', 'python', 'javascript'])(
  '%s programs are kept side by side, and take arguments and files',
  (language) => expectProgramsToBeValues((code) => compile({ name: 'main', ...code }), language),
);
