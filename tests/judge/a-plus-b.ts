// A whole problem that the core knows nothing of: print the sum of two numbers from 0 to 10^9.
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import type { Problem, Test } from '../../wasm/judge/problem.ts';
import { DEFAULT_PLATFORM } from '../../wasm/judge/runner.ts';

const LARGEST = { small: 10, tricky: 1000, random: 10 ** 6, max: 10 ** 9 };

const testOf = (a: number, b: number): Test => ({ input: toBytes(`${a} ${b}\n`) });
const numbersIn = (input: Uint8Array): number[] => toText(input).split(' ').map(Number);
const sumOf = (input: Uint8Array): number => numbersIn(input).reduce((a, b) => a + b);

export const aPlusB: Problem = {
  title: 'A+B',
  limits: { seconds: 1, platform: DEFAULT_PLATFORM },

  async *tests() {
    yield { name: 'Sample', ...testOf(1, 2) };
  },

  async generate(seed, kind) {
    const draw = (factor: number) => ((seed + 1) * factor) % (LARGEST[kind] + 1);
    return testOf(draw(48_271), draw(69_621));
  },

  async *simpler(input) {
    const [a, b] = numbersIn(input);
    for (let cut = Math.max(a, b); cut >= 1; cut = Math.floor(cut / 2)) {
      yield testOf(Math.max(0, a - cut), b);
      yield testOf(a, Math.max(0, b - cut));
    }
  },

  async judge(input, output) {
    return toText(output).trim() === String(sumOf(input))
      ? { verdict: 'accepted', reason: '' }
      : { verdict: 'wrong answer', reason: `The sum is ${sumOf(input)}.`, wrongLine: 1 };
  },

  answer: async (input) => toBytes(`${sumOf(input)}\n`),
};
