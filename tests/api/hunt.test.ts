// The hunt, with Jolly Jumpers programs that are plain functions.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hunt } from '../../dist/package/api/hunt/hunt.js';
import { testInputs } from '../../dist/package/api/hunt/inputs.js';
import type { HuntOptions, Progress } from '../../wasm/api/hunt/hunt.ts';
import type { AbnormalEnd, Run, Runner } from '../../wasm/api/hunt/runner.ts';
import { bytes, engine, text } from './support.ts';

type Program = (input: string, timeLimit: number) => Run;

const PUZZLE = 'jolly-jumpers';
const RUN_MS = 10;

// Only runs move the clock, so the results do not depend on the machine's speed.
beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

function prints(output: string): Run {
  return { output: bytes(output), errorText: '', ending: { kind: 'normal' } };
}

function endsIn(kind: AbnormalEnd): Run {
  return { ...prints(''), ending: { kind, reason: `The reason for the ${kind}.` } };
}

function answer(input: string): string {
  return engine.solve(PUZZLE, input).output;
}

/** The most numbers that any case has. */
function longestCase(input: string): number {
  return Math.max(...input.split('\n').map((line) => Number(line.split(' ')[0])));
}

const right: Program = (input) => prints(answer(input));
const alwaysJolly: Program = (input) => prints(answer(input).replaceAll('Not jolly', 'Jolly'));

async function huntIn(program: Program, options: Partial<HuntOptions> = {}) {
  const runner: Runner = {
    async run(input, timeLimit) {
      const run = program(text(input), timeLimit);
      vi.advanceTimersByTime(run.ending.kind === 'time-out' ? 1000 * timeLimit : RUN_MS);
      return run;
    },
  };
  const defaults = { puzzle: PUZZLE, seed: 1, seconds: 0.6, timeLimit: 3 };
  const result = await hunt(engine, runner, { ...defaults, ...options });
  return { ...result, counterexample: result.findings[0] };
}

function firstInputs(count: number, seed: number) {
  const inputs = testInputs(engine, PUZZLE, seed);
  return Array.from({ length: count }, () => inputs.next().value);
}

const TRAPS = engine.call('traps', { puzzle: PUZZLE }).traps.length;
const isUnusual = (input: string): boolean =>
  engine.call('tame', { puzzle: PUZZLE, input: bytes(input) }).unusual !== null;

test('a right program is run until the time is up', async () => {
  const program = vi.fn(right);
  expect((await huntIn(program, { seconds: 0.6 })).findings).toEqual([]);
  expect(program).toHaveBeenCalledTimes(600 / RUN_MS);
});

test('the traps and one round of generated inputs are finished even with no time', async () => {
  expect((await huntIn(right, { seconds: 0 })).tried).toEqual({ traps: TRAPS, generated: 6 });
});

test('a slow program that is wrong only on a long case is caught', async () => {
  const { counterexample } = await huntIn((input) => {
    vi.advanceTimersByTime(2500);
    return longestCase(input) >= 2000 ? prints('Maybe\n') : right(input, 0);
  });
  expect(counterexample).toMatchObject({ verdict: 'wrong answer', unusual: null });
});

test('a wrong answer comes with a smaller legal input, its origin and the reason', async () => {
  const program: Program = (input) => (longestCase(input) >= 20 ? prints('') : right(input, 0));
  const { counterexample } = await huntIn(program);
  const original = firstInputs(counterexample.number, 1).at(-1);

  expect(counterexample).toMatchObject({
    verdict: 'wrong answer',
    reason: expect.stringMatching(/jolly/i),
    caseIndex: 0,
    origin: original.origin,
    originalBytes: original.input.length,
  });
  expect(text(counterexample.input)).toMatch(/^20( \d+){20}\n$/);
  expect(engine.solve(PUZZLE, counterexample.input, { strict: true }).ok).toBe(true);
});

test('a mistake that needs two cases keeps both, and names the second', async () => {
  const answersOneCase: Program = (input) => prints(`${answer(input).split('\n')[0]}\n`);
  const { counterexample } = await huntIn(answersOneCase);
  expect(text(counterexample.input).trim().split('\n')).toHaveLength(2);
  expect(counterexample.caseIndex).toBe(1);
});

test.each(['crash', 'time-out', 'output limit'] as const)('%s is a verdict', async (kind) => {
  const { counterexample } = await huntIn(() => endsIn(kind));
  expect(counterexample.number).toBe(1);
  expect(counterexample).toMatchObject({ verdict: kind, reason: `The reason for the ${kind}.` });
});

/** Crashes on a case of 20 numbers or more. Once it has, it runs `afterwards` on shorter ones. */
function crashesThen(afterwards: Program): Program {
  let hasCrashed = false;
  return (input, timeLimit) => {
    if (longestCase(input) >= 20) {
      hasCrashed = true;
      return endsIn('crash');
    }
    return (hasCrashed ? afterwards : right)(input, timeLimit);
  };
}

test('shrinking does not trade a crash for a presentation error', async () => {
  const addsSpaces: Program = (input) => prints(answer(input).replaceAll('\n', ' \n'));
  const { counterexample } = await huntIn(crashesThen(addsSpaces));
  expect(counterexample.verdict).toBe('crash');
  expect(longestCase(text(counterexample.input))).toBe(20);
});

test('shrinking may trade a crash for a wrong answer', async () => {
  const { counterexample } = await huntIn(crashesThen(() => prints('Maybe\n')));
  expect(counterexample.verdict).toBe('wrong answer');
  expect(longestCase(text(counterexample.input))).toBe(1);
});

test('shrinking runs no candidate twice', async () => {
  const program = vi.fn(crashesThen(right));
  const { counterexample } = await huntIn(program);
  const candidates = program.mock.calls.slice(counterexample.number).map(([input]) => input);
  expect(candidates.length).toBeGreaterThan(1);
  expect(new Set(candidates).size).toBe(candidates.length);
});

test('shrinking stops after six seconds', async () => {
  const program = vi.fn(crashesThen(right));
  const { counterexample } = await huntIn(
    (input, timeLimit) => {
      vi.advanceTimersByTime(2000);
      return program(input, timeLimit);
    },
    { seconds: 600 },
  );
  expect(program.mock.calls.slice(counterexample.number)).toHaveLength(3);
});

test('a time-out that does not happen again is forgiven', async () => {
  const program = vi.fn(right).mockReturnValueOnce(endsIn('time-out'));
  expect(await huntIn(program)).toMatchObject({ findings: [], tried: { traps: TRAPS } });
});

test.each([
  [3, 0.25],
  [0.1, 0.1],
])('a time-out after %s s is shrunk at %s s, then confirmed', async (timeLimit, shortLimit) => {
  const program = vi.fn<Program>((input) =>
    longestCase(input) >= 20 ? endsIn('time-out') : right(input, 0),
  );
  await huntIn(program, { timeLimit });
  const limits = program.mock.calls.map(([, limit]) => limit);
  expect(limits.slice(-2)).toEqual([shortLimit, timeLimit]);
});

test('if the shrunk input is only slow, the original time-out is reported', async () => {
  const needsSeconds = (input: string): number => (longestCase(input) >= 20 ? 5 : 1);
  const { counterexample } = await huntIn((input, timeLimit) =>
    needsSeconds(input) > timeLimit ? endsIn('time-out') : right(input, 0),
  );
  expect(counterexample.verdict).toBe('time-out');
  expect(counterexample.input).toHaveLength(counterexample.originalBytes);
});

test('progress is reported while searching and while shrinking', async () => {
  const reports: Progress[] = [];
  const { counterexample } = await huntIn(alwaysJolly, {
    seconds: 5,
    onProgress: (progress) => reports.push(progress),
  });
  expect(reports[0]).toEqual({
    phase: 'searching',
    tried: { traps: 0, generated: 0 },
    secondsLeft: 5,
    findings: [],
  });
  expect(reports.at(-1)).toMatchObject({
    phase: 'shrinking',
    smallest: { input: counterexample.input },
  });
});

test('an unknown puzzle, or a runner that cannot start, ends the hunt', async () => {
  await expect(huntIn(right, { puzzle: 'sudoku' })).rejects.toThrow('no puzzle called "sudoku"');

  const cannotStart: Program = () => {
    throw new Error('cannot start');
  };
  await expect(huntIn(cannotStart)).rejects.toThrow('cannot start');
});

test('the smallest trap comes first, and every trap comes before the largest kind', () => {
  const { traps } = engine.call('traps', { puzzle: PUZZLE });
  const inputs = firstInputs(traps.length + 6, 1);
  const sizes = inputs
    .filter(({ origin }) => origin.source === 'trap')
    .map(({ origin }) => traps.find(({ name }) => name === origin.name).input.length);

  expect(inputs[0].origin.source).toBe('trap');
  expect(sizes).toHaveLength(traps.length);
  expect(sizes).toEqual(sizes.toSorted((one, other) => one - other));
  expect(inputs.at(-1).origin.kind).toBe('max');
});

test("a generated input's origin gives it again, even past the last seed", () => {
  const generated = firstInputs(30, Number.MAX_SAFE_INTEGER).filter(
    ({ origin, unusual }) => origin.source === 'generator' && unusual === null,
  );
  const seeds = generated.map(({ origin }) => origin.seed);
  expect(seeds.slice(0, 3)).toEqual([Number.MAX_SAFE_INTEGER, 0, 1]);
  for (const { input, origin, tamed } of generated) {
    expect(engine.generate(PUZZLE, origin).input === text(input)).toBe(!tamed);
  }
});

test('every ordinary input of the first round comes before any unusual one', () => {
  const required = firstInputs(100, 1).filter((each) => each.required);
  const kinds = required.map(({ input }) => isUnusual(text(input)));
  expect(kinds.indexOf(true)).toBe(TRAPS + 6);
  expect(kinds.lastIndexOf(false)).toBe(TRAPS + 5);
  expect(required.map(({ unusual }) => unusual !== null)).toEqual(kinds);
});

const addsBlankLine: Program = (input) => prints(`${answer(input)}\n`);
const crashesIfUnusual =
  (otherwise: Program): Program =>
  (input, timeLimit) =>
    isUnusual(input) ? endsIn('crash') : otherwise(input, timeLimit);

/** Goes wrong only on an ordinary input that the hunt meets late, after some unusual ones. */
function wrongLate(otherwise: Program): Program {
  const late = firstInputs(50, 1).findLast(({ unusual }) => unusual === null);
  return (input, timeLimit) =>
    input === text(late.input) ? prints('Maybe\n') : otherwise(input, timeLimit);
}

const summaries = ({ findings }) =>
  findings.map(({ verdict, unusual }) => (unusual === null ? verdict : `unusual ${verdict}`));

test.each([
  ['a crash on unusual input', crashesIfUnusual(right), ['unusual crash']],
  ['a spacing fault', addsBlankLine, ['presentation error']],
  ['both', crashesIfUnusual(addsBlankLine), ['presentation error', 'unusual crash']],
])('%s is reported as that, and hides no wrong answer', async (_name, program, expected) => {
  const alone = await huntIn(program);
  expect(summaries(alone)).toEqual(expected);
  expect(alone.tried.generated).toBeGreaterThan(6);
  expect(summaries(await huntIn(wrongLate(program)))[0]).toBe('wrong answer');
});

test('an ordinary failure is shrunk through ordinary inputs only', async () => {
  // Each step is ordinary, but dropping a number from the middle makes one that is not.
  const spansFar = (input: string): boolean =>
    input.split('\n').some((line) => {
      const values = line.split(' ').slice(1).map(Number);
      return Math.max(...values) - Math.min(...values) > 5000;
    });
  const program = vi.fn<Program>((input) => (spansFar(input) ? endsIn('crash') : right(input, 0)));
  const { counterexample } = await huntIn(program);

  expect(counterexample).toMatchObject({ verdict: 'crash', unusual: null });
  expect(counterexample.input.length).toBeLessThan(counterexample.originalBytes);
  expect(program.mock.calls.filter(([input]) => isUnusual(input))).toEqual([]);
});

test("a run's output is taken as the judge takes it", async () => {
  const lacksLastBreak: Program = (input) => prints(answer(input).trimEnd());
  const shouts: Program = (input) => prints(answer(input).toUpperCase().replaceAll('\n', ' \n'));
  const onWindows: Program = (input) => prints(answer(input).replaceAll('\n', '\r\n'));
  const inUtf16: Program = (input) => ({
    ...prints(''),
    output: Buffer.from(`\ufeff${answer(input)}`, 'utf16le'),
  });

  expect(summaries(await huntIn(lacksLastBreak))).toEqual(['presentation error']);
  expect(summaries(await huntIn(inUtf16))).toEqual(['wrong answer']);
  expect(summaries(await huntIn(onWindows))).toEqual([]);
  expect(summaries(await huntIn(shouts))).toEqual(['wrong answer']);
  for (const program of [lacksLastBreak, shouts]) {
    expect(summaries(await huntIn(program, { puzzle: 'jollyjumpers' }))).toEqual([]);
  }
});

test('a status other than 0 points at "void main" only after right answers', async () => {
  const reasonFor = async (program: Program) => {
    const ending = { kind: 'status', status: 6 } as const;
    return (await huntIn((input) => ({ ...program(input, 0), ending }))).counterexample.reason;
  };
  expect(await reasonFor(right)).toMatch(/status 6\..*answers are right.*void main/);
  expect(await reasonFor(() => prints(''))).not.toContain('void main');
});
