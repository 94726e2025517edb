// The judge needs nothing but a Problem and a Runner.
import { expect, test } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { toCsv } from '../../wasm/judge/class/csv.ts';
import { examine, runOnce, testCompiled } from '../../wasm/judge/exam.ts';
import { hunt } from '../../wasm/judge/hunt.ts';
import { compile } from '../../wasm/run/native/compile.ts';
import { aPlusB } from './a-plus-b.ts';

function adding(add) {
  return {
    async run(input) {
      const [a, b] = toText(input).split(' ').map(Number);
      const ending = { kind: 'exit', status: 0 };
      return { output: toBytes(`${add(a, b)}\n`), errorText: '', ending };
    },
  };
}

const right = adding((a, b) => a + b);
const inOneByte = adding((a, b) => (a + b) % 256);
const SEARCH = { seed: 1, seconds: 0 };

test('a hunt finds the overflow, and shrinks it to the smallest sum that shows it', async () => {
  const { evidence, found, mistake } = await hunt(aPlusB, inOneByte, SEARCH);
  expect(evidence).toMatchObject({ verdict: 'wrong answer', expected: '256\n', output: '0\n' });
  expect(found.provenance.source).toBe('generator');
  expect(found.input.length).toBeLessThan(found.originalBytes);
  expect(mistake).toBeUndefined();
});

test('a right program passes the sample and a round of generated inputs', async () => {
  const tried = { fixed: 1, generated: 6 };
  expect(await hunt(aPlusB, right, SEARCH)).toEqual({ kind: 'passed', tried });
});

test('without a generator, the hunt ends after the fixed tests', async () => {
  const problem = { ...aPlusB, generate: async () => null };
  const { tried } = await hunt(problem, right, { seed: 1, seconds: Infinity });
  expect(tried).toEqual({ fixed: 1, generated: 0 });
});

test("one run is judged, unless the problem's validator objects to its input", async () => {
  const input = toBytes('-1 0\n');
  expect((await runOnce(aPlusB, right, input)).evidence.verdict).toBe('accepted');

  const problem = { ...aPlusB, validate: async () => 'A is negative.' };
  const { evidence } = await runOnce(problem, right, input);
  expect(evidence).toMatchObject({ verdict: 'not judged', output: '-1\n' });
  expect(evidence.reason).toContain('A is negative.');
});

test('a class of real programs is graded', async () => {
  const summing = (type) =>
    `#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", (${type})(a + b)); }`;
  const sources = { 'a.c': summing('int'), 'b.c': summing('unsigned char'), 'c.c': summing('?') };

  const rows = [];
  for (const [name, source] of Object.entries(sources)) {
    const submission = { name, source, language: 'c' };
    const compiled = await compile(submission);
    const outcome = await testCompiled(compiled, (runner) => examine(aPlusB, runner));
    rows.push({ submission, outcome });
  }

  const csv = toCsv(rows);
  expect(csv).toContain('a.c,accepted,,,,,,,c,1,120,');
  expect(csv).toMatch(/b\.c,wrong answer,,"\d+ \d+\n","256\n","0\n",The sum is 256\./);
  expect(csv).toContain('c.c,compile error');
});
