// A score counts every test of the exam.
import { expect, test } from 'vitest';
import { earnedMark } from '../../wasm/judge/class/marks.ts';
import { examineForScore } from '../../wasm/judge/exam.ts';
import { builtinProblem } from '../../wasm/judge/problems/builtin.ts';
import { customProblem } from '../../wasm/judge/problems/custom.ts';
import { EMPTY_PROBLEM, sample } from '../../wasm/judge/problems/description.ts';
import { schedule } from '../../wasm/judge/schedule.ts';
import { engine, text } from '../api/support.ts';
import { crash, fakeTools, program, runnerOf, sum, TIME_OUT } from './fakes.ts';

const NO_FAULTS = { layout: 0, unusual: 0, notRun: 0, doubtful: 0 };
const chess = await builtinProblem(engine, 'check-the-check');
const jolly = await builtinProblem(engine, 'jolly-jumpers');
const solve = (puzzle, input) => engine.solve(puzzle, input).output;

async function scoreOf(problem, behave) {
  return (await examineForScore(problem, runnerOf(behave))).score;
}

async function testsOf(problem) {
  const tests = [];
  for await (const batch of schedule(problem, 1, false)) {
    tests.push(...batch.map((each) => ({ ...each, input: text(each.input) })));
  }
  return tests.filter(({ input }, place) => tests.findIndex((t) => t.input === input) === place);
}

test('a missing full stop and an empty stub do not look the same', async () => {
  const noStop = (input) => ({ output: solve('check-the-check', input).replaceAll('.', '') });
  const stub = await scoreOf(chess, () => ({ output: '' }));
  const nearly = await scoreOf(chess, noStop);
  expect(stub).toMatchObject({ tests: 132, layout: 0 });
  expect(nearly).toEqual({ ...stub, layout: 132 - stub.passed });
  expect(stub.passed).toBeLessThan(2);
});

test("WERTYU's punctuation is its answer, and its capitals are layout", async () => {
  const wertyu = await builtinProblem(engine, 'wertyu');
  const changed = (change) => (input) => ({ output: change(solve('wertyu', input)) });
  const wordsAlone = changed((output) => output.replace(/(?<=\w)[.,;](?=\s)/g, ''));
  const signless = await scoreOf(wertyu, wordsAlone);
  expect(signless.passed).toBeLessThan(signless.tests);
  expect(signless.layout).toBe(0);

  const inLowerCase = changed((output) => output.toLowerCase());
  const { passed, layout, tests } = await scoreOf(wertyu, inLowerCase);
  expect(layout).toBeGreaterThan(0);
  expect(passed + layout).toBe(tests);
});

test('the score is what a plain loop over the tests gives', async () => {
  const isMet = (input) => input.length % 3 === 0;
  const behave = (input) => (isMet(input) ? crash() : { output: solve('jolly-jumpers', input) });
  const tests = await testsOf(jolly);
  const ordinary = tests.filter(({ unusual }) => !unusual);

  expect(await scoreOf(jolly, behave)).toEqual({
    ...NO_FAULTS,
    tests: ordinary.length,
    passed: ordinary.filter(({ input }) => !isMet(input)).length,
    unusual: tests.filter(
      ({ input, unusual }) => unusual && isMet(input) && !isMet(text(unusual.ordinary)),
    ).length,
  });
});

test('failures on unusual input cost no mark, even as time-outs', async () => {
  const unusual = (await testsOf(jolly)).filter((each) => each.unusual).map(({ input }) => input);
  const behave = (input) =>
    unusual.includes(input) ? TIME_OUT : { output: solve('jolly-jumpers', input) };
  const outcome = await examineForScore(jolly, runnerOf(behave));
  expect(outcome.score).toMatchObject({ tests: 132, passed: 132, unusual: 3 });
  expect(earnedMark({ outcome })).toBe(100);
});

test('after three time-outs the rest count as failed', async () => {
  const score = await scoreOf(chess, () => TIME_OUT);
  expect(score).toEqual({ ...NO_FAULTS, tests: 132, passed: 0, notRun: 129 });
});

test('a program that is only slow keeps its credit for the small tests', async () => {
  const tests = await testsOf(chess);
  const largest = tests.filter(({ provenance }) => provenance.kind === 'max');
  const behave = (input) =>
    largest.some((each) => each.input === input)
      ? TIME_OUT
      : { output: solve('check-the-check', input) };
  expect(await scoreOf(chess, behave)).toEqual({ ...NO_FAULTS, tests: 132, passed: 129 });
});

test('a time-out that does not come again costs nothing', async () => {
  let runs = 0;
  const behave = (input) => (++runs === 1 ? TIME_OUT : { output: solve('check-the-check', input) });
  expect(await scoreOf(chess, behave)).toEqual({ ...NO_FAULTS, tests: 132, passed: 132 });
});

test('there is no score if some test could not be run', async () => {
  const tooDeep = { ending: { kind: 'unsupported', reason: 'Too deep.' } };
  const outcome = await examineForScore(
    chess,
    runnerOf((input) => (input.length > 999 ? tooDeep : 'nonsense')),
  );
  expect(outcome).toMatchObject({ kind: 'failed', score: undefined });
});

test('a stop after the first failure gives no half score', async () => {
  const stop = new AbortController();
  const last = (await testsOf(chess)).at(-1).input;
  const runner = runnerOf((input) => (input === last ? stop.abort() : 'nonsense'));
  const outcome = await examineForScore(chess, runner, { signal: stop.signal });
  expect(outcome.kind).toBe('stopped');
});

test('only tests with an expected output count, for every program alike', async () => {
  const description = {
    ...EMPTY_PROBLEM,
    tests: [sample('1', '1\n5\n', '5\n'), sample('2', '2\n1 2\n', '3\n')],
    format: { text: 'n\na[n]\n1 <= n <= 9\n1 <= a <= 999999\n', isGuess: false },
  };
  const blind = await customProblem(description, fakeTools());
  expect(await scoreOf(blind, sum)).toMatchObject({ tests: 2, passed: 2 });
  expect(await scoreOf(blind, crash)).toMatchObject({ tests: 2, passed: 0 });

  const references = [program('right.py', sum)];
  const whole = await customProblem({ ...description, references }, fakeTools());
  const tests = await testsOf(whole);
  const passed = tests.filter(({ input }) => sum(input) === 5).length;
  expect(await scoreOf(whole, () => 5)).toMatchObject({ tests: tests.length, passed });
});

test('a stored test counts once, however often it is generated', async () => {
  const tests = [sample('1', '1\n1\n', '1\n'), sample('2', '2\n2 2\n', '4\n')];
  const format = { text: 'n\na[n]\n1 <= n <= 2\n1 <= a <= 2\n', isGuess: false };
  const problem = await customProblem({ ...EMPTY_PROBLEM, tests, format }, fakeTools());
  expect(await scoreOf(problem, () => 1)).toMatchObject({ tests: 2, passed: 1 });
});

test('an input that may not be legal costs nothing, and a failure on it leaves the mark open', async () => {
  const description = {
    ...EMPTY_PROBLEM,
    tests: [sample('1', '1\n5\n', '5\n'), sample('2', '2\n1 2\n', '3\n')],
    format: { text: 'n\na[n]\n1 <= n <= 9\n1 <= a <= 99\n', isGuess: true },
    references: [program('right.py', sum)],
  };
  const problem = await customProblem(description, fakeTools());
  const marked = async (behave) => {
    const outcome = await examineForScore(problem, runnerOf(behave));
    return [outcome.score.passed, outcome.score.tests, earnedMark({ outcome })];
  };
  expect(await marked(sum)).toEqual([2, 2, 100]);
  expect(await marked((input) => (sum(input) > 5 ? TIME_OUT : sum(input)))).toEqual([
    2,
    2,
    undefined,
  ]);
  expect(await marked(() => 5)).toEqual([1, 2, 50]);
});

test('a run that needs the stretched limit passes, even after a true time-out', async () => {
  const tests = await testsOf(jolly);
  const hanging = tests.find(({ unusual }) => unusual).input;
  const slow = tests.findLast(({ unusual }) => !unusual).input;
  const runner = runnerOf((input, { seconds }) =>
    input === hanging || (input === slow && seconds <= 3)
      ? TIME_OUT
      : { output: solve('jolly-jumpers', input) },
  );
  const { score } = await examineForScore(jolly, { ...runner, slowdown: 5 });
  expect(score).toMatchObject({ passed: score.tests, unusual: 1 });
});

test.each([
  ['Case #1: 5.', 'case 1 5', 1],
  ['-5', '5', 0],
  ['1.5', '15', 0],
  ['1 2', '12', 0],
  ['2\n.#\n#.', '2\n#.\n.#', 0],
])('for %j, the output %j has %i faults of layout', async (answer, output, layout) => {
  const tests = [sample('1', 'x\n', `${answer}\n`)];
  const problem = await customProblem({ ...EMPTY_PROBLEM, tests }, fakeTools());
  const { passed, ...score } = await scoreOf(problem, () => output);
  expect([passed, Math.sign(score.layout)]).toEqual([0, layout]);
});
