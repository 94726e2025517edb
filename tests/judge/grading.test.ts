// The rules of grading, which the page and the command line share.
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../wasm/judge/class/csv.ts';
import { gradeOf, inParallel } from '../../wasm/judge/class/grade.ts';
import { summarise } from '../../wasm/judge/class/summary.ts';
import { examine } from '../../wasm/judge/exam.ts';
import { builtinProblem } from '../../wasm/judge/problems/builtin.ts';
import { bytes, engine, text } from '../api/support.ts';

const answer = (input) => engine.solve('jolly-jumpers', input).output;
const capitalJ = (input) => answer(input).replaceAll('Not jolly', 'Not Jolly');

/** `program` gives what it prints, or how it ends. */
async function examined(program, signal?) {
  const inputs = [];
  const run = async (input) => {
    inputs.push(text(input));
    const result = program(text(input));
    return typeof result === 'string'
      ? { output: bytes(result), errorText: '', ending: { kind: 'exit', status: 0 } }
      : { output: bytes(''), errorText: '', ending: result };
  };
  const problem = await builtinProblem(engine, 'jolly-jumpers');
  return { outcome: await examine(problem, { run }, { signal }), inputs };
}

async function entry(name, program) {
  const { outcome } = await examined(program);
  return { submission: { name, language: 'c', source: '' }, outcome };
}

const rowsOf = (csv) => Papa.parse(csv.trimEnd(), { header: true }).data;

test('every program gets the same inputs', async () => {
  const [one, other] = [await examined(answer), await examined(answer)];
  expect(one.inputs).toEqual(other.inputs);
  expect(gradeOf(one.outcome)).toMatchObject({ verdict: 'accepted', tried: { generated: 120 } });
});

test('a program that can be run on only some inputs is not judged', async () => {
  const tooDeep = { kind: 'unsupported', reason: 'Too deep.' };
  const { outcome } = await examined((input) => (input.length > 99 ? tooDeep : answer(input)));
  expect(gradeOf(outcome)).toMatchObject({ verdict: 'not judged', detail: 'Too deep.' });
});

test('a test that is stopped gives no verdict', async () => {
  const stop = new AbortController();
  const { outcome } = await examined(() => {
    stop.abort();
    return 'nonsense\n';
  }, stop.signal);
  expect(gradeOf(outcome).verdict).toBe('not judged');
});

test('the summary puts the commonest first, and counts what it cannot explain', async () => {
  const { verdicts, mistakes, unexplained } = summarise([
    await entry('a', answer),
    await entry('b', () => ''),
    await entry('c', capitalJ),
    await entry('d', capitalJ),
    await entry('e', () => 'nonsense\n'),
  ]);
  expect(verdicts).toEqual([
    { item: { verdict: 'wrong answer' }, programs: ['b', 'c', 'd', 'e'] },
    { item: { verdict: 'accepted' }, programs: ['a'] },
  ]);
  expect(mistakes).toMatchObject([
    { item: { id: 'capital-j' }, programs: ['c', 'd'] },
    { item: { id: 'no-output' }, programs: ['b'] },
  ]);
  expect(unexplained).toEqual(['e']);
});

test('a program that is right but unsafe is counted apart from the right ones', async () => {
  const right = await entry('a', answer);
  const warning = { line: 3, message: 'index 9 is outside a[9]' };
  const unsafe = { submission: { name: 'b' }, outcome: { ...right.outcome, warning } };

  expect(summarise([right, unsafe]).verdicts).toEqual([
    { item: { verdict: 'accepted' }, programs: ['a'] },
    { item: { verdict: 'accepted', caveat: 'but unsafe' }, programs: ['b'] },
  ]);
});

test("the CSV's failing input does fail", async () => {
  const csv = toCsv([await entry('a, "b".c', capitalJ)]);
  const [row] = rowsOf(csv);
  expect(csv).toMatch(/^program,verdict,mistake,failing input,/);
  expect(row).toMatchObject({
    program: 'a, "b".c',
    mistake: 'Your program prints "Not Jolly".',
    'expected output': answer(row['failing input']),
    'actual output': capitalJ(row['failing input']),
  });
});

test.each(['=1+1', '+1', '-1', '@A1', '\t1', ' =1'])('%j stays text in the CSV', async (start) => {
  const [row] = rowsOf(toCsv([await entry(`${start}.c`, () => `${start}\nmore\n`)]));
  expect([row.program, row['actual output']]).toEqual([`'${start}.c`, `'${start}\nmore\n`]);
});

test('a cell has no control characters, and fits a spreadsheet', async () => {
  const [row] = rowsOf(toCsv([await entry('a.c', () => '\x1b'.repeat(50_000))]));
  expect(row['actual output']).toMatch(/^(\\x1b)+\.\.\. \(50000 characters in all\)$/);
  expect(row['actual output'].length).toBeLessThan(32_767);
});

test('an item that takes long holds up only its own worker', async () => {
  const done = [];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const work = async (item) => {
    await (item === 1 && released);
    done.push(item);
    if (item === 4) {
      release();
    }
  };
  await inParallel([1, 2, 3, 4], [work, work]);
  expect(done).toEqual([2, 3, 4, 1]);
});

test('a memory fault is a verdict, and is set apart from any other', async () => {
  const memoryFault = { line: 3, message: 'index -1 is outside a[9]' };
  const problem = await builtinProblem(engine, 'jolly-jumpers');
  const graded = async (program, rest = {}) => {
    const run = async (input) => {
      const ending = { kind: 'exit', status: 0 };
      return { output: bytes(program(text(input))), errorText: '', ending, memoryFault, ...rest };
    };
    return gradeOf(await examine(problem, { run }));
  };

  const right = await graded(answer);
  expect(right).toMatchObject({ verdict: 'memory fault', mistake: undefined });
  expect(right.tried.generated).toBe(120);
  expect(right.detail).toMatch(/^line 3: index -1 is outside a\[9\]\. The answers are right/);

  const wrong = await graded(capitalJ);
  expect(wrong.verdict).toBe('wrong answer');
  expect(wrong.detail).toMatch(/^Found "Not Jolly".*perhaps harmless: line 3/);

  const fault = { line: 8, message: 'a division by zero' };
  const crashed = await graded(answer, { ending: { kind: 'crash', reason: 'Stopped.' }, fault });
  expect(crashed.evidence).toMatchObject({ cause: fault, otherFaults: [memoryFault] });
});
