// The hunt, with Jolly Jumpers programs that are plain functions.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type HuntProgress, hunt } from '../../wasm/judge/hunt.ts';
import { builtinProblem } from '../../wasm/judge/problems/builtin.ts';
import type { AbnormalEnd, Run, Runner } from '../../wasm/judge/runner.ts';
import { schedule } from '../../wasm/judge/schedule.ts';
import { shrink } from '../../wasm/judge/shrink.ts';
import { bytes, engine, text } from '../api/support.ts';
import { aPlusB } from './a-plus-b.ts';

type Program = (input: string, timeLimit: number) => Run;

const PUZZLE = 'jolly-jumpers';
const RUN_MS = 10;

// Only runs move the clock, so the results do not depend on the machine's speed.
beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

function prints(output: string): Run {
  return { output: bytes(output), errorText: '', ending: { kind: 'exit', status: 0 } };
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

/** Naming the mistake would run the program again. diagnosis.test.ts covers that. */
async function huntIn(
  program: Program,
  { puzzle = PUZZLE, timeLimit = 3, slowdown = 1, ...options } = {},
) {
  const runner: Runner = {
    slowdown,
    async run(input, { seconds }) {
      const run = program(text(input), seconds);
      vi.advanceTimersByTime(run.ending.kind === 'time-out' ? 1000 * seconds : RUN_MS);
      return run;
    },
  };
  const problem = await builtinProblem(engine, puzzle, timeLimit);
  problem.diagnose = undefined;
  const { tried, found, others } = await hunt(problem, runner, {
    seed: 1,
    seconds: 0.6,
    ...options,
  });
  return { tried, findings: found ? [found, ...others] : [], counterexample: found };
}

async function firstInputs(count: number, seed: number) {
  const tests = [];
  for await (const batch of schedule(await builtinProblem(engine, PUZZLE), seed)) {
    if (tests.push(...batch) >= count) {
      return tests.slice(0, count);
    }
  }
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
  expect((await huntIn(right, { seconds: 0 })).tried).toEqual({ fixed: TRAPS, generated: 6 });
});

test('a slow program that is wrong only on a long case is caught', async () => {
  const { counterexample } = await huntIn((input) => {
    vi.advanceTimersByTime(2500);
    return longestCase(input) >= 2000 ? prints('Maybe\n') : right(input, 0);
  });
  expect(counterexample).toMatchObject({ verdict: 'wrong answer', unusual: undefined });
});

test('a wrong answer comes with a smaller legal input, its origin and the reason', async () => {
  const program: Program = (input) => (longestCase(input) >= 20 ? prints('') : right(input, 0));
  const { counterexample } = await huntIn(program);
  const original = (await firstInputs(counterexample.number, 1)).at(-1);

  expect(counterexample).toMatchObject({
    verdict: 'wrong answer',
    reason: expect.stringMatching(/jolly/i),
    caseIndex: 0,
    provenance: original.provenance,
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
  expect(counterexample).toMatchObject({
    verdict: kind,
    reason: expect.stringContaining(`The reason for the ${kind}.`),
  });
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

test('shrinking stops after six seconds with no large cut', async () => {
  let first: string | undefined;
  const program = vi.fn((input, timeLimit) => {
    first ??= longestCase(input) >= 4 ? input : undefined;
    return input === first ? endsIn('crash') : right(input, timeLimit);
  });
  const { counterexample } = await huntIn(
    (input, timeLimit) => {
      vi.advanceTimersByTime(2000);
      return program(input, timeLimit);
    },
    { seconds: 600 },
  );
  expect(program.mock.calls.slice(counterexample.number)).toHaveLength(3);
});

test('a large input gets more candidates than fit in the usual time', async () => {
  const inputOf = (size, fill) => new Uint8Array(size).fill(fill);
  const problem = {
    async *simpler({ length }) {
      for (let number = 0; number < 10 && length > 1; number++) {
        yield { input: inputOf(1, number), number };
      }
    },
  };
  async function failureOn({ input }) {
    vi.advanceTimersByTime(2000);
    return input[0] === 9 ? { input, verdict: 'crash' } : undefined;
  }
  const original = { input: inputOf(400_000, 9), verdict: 'crash' };
  const { input } = await shrink(problem, original, { seconds: 6, mostSeconds: 60, failureOn });
  expect(input).toHaveLength(1);
});

test('a time-out that does not happen again is forgiven', async () => {
  const program = vi.fn(right).mockReturnValueOnce(endsIn('time-out'));
  expect(await huntIn(program)).toMatchObject({ findings: [], tried: { fixed: TRAPS } });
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

test("the limit is stretched by the runner's slowness, however small the input", async () => {
  const needs =
    (seconds: number): Program =>
    (input, timeLimit) =>
      seconds > timeLimit ? endsIn('time-out') : right(input, 0);
  expect((await huntIn(needs(11), { slowdown: 4 })).findings).toEqual([]);

  const { counterexample } = await huntIn(needs(13), { slowdown: 4 });
  expect(counterexample.reason).toContain('the limit of 3 s, stretched');
  expect((await huntIn(needs(13))).counterexample.reason).not.toContain('stretched');
});

test('if the shrunk input is only slow, the original time-out is reported', async () => {
  const needsSeconds = (input: string): number => (longestCase(input) >= 20 ? 5 : 1);
  const { counterexample } = await huntIn((input, timeLimit) =>
    needsSeconds(input) > timeLimit ? endsIn('time-out') : right(input, 0),
  );
  expect(counterexample.verdict).toBe('time-out');
  expect(counterexample.input).toHaveLength(counterexample.originalBytes);
  expect(counterexample.reason).toContain('It is too slow');
});

test.each([0, 1])(
  'a program that hangs, and takes %i s to start, is not called slow',
  async (start) => {
    const { counterexample } = await huntIn((input, timeLimit) => {
      vi.advanceTimersByTime(1000 * start);
      return longestCase(input) >= 20 || start > timeLimit ? endsIn('time-out') : right(input, 0);
    });
    expect(counterexample.reason).toContain('may never end on this input');
  },
);

test('progress is reported while searching and while shrinking', async () => {
  const reports: HuntProgress[] = [];
  const { counterexample } = await huntIn(alwaysJolly, {
    seconds: 5,
    onProgress: (progress) => reports.push(progress),
  });
  expect(reports[0]).toEqual({
    phase: 'searching',
    tried: { fixed: 0, generated: 0 },
    secondsLeft: 5,
    share: 0,
    findings: [],
  });
  expect(reports.at(-2)).toMatchObject({
    phase: 'shrinking',
    smallest: { input: counterexample.input },
  });
  expect(reports.at(-1)).toMatchObject({ phase: 'diagnosing', failed: { found: counterexample } });
});

test('an unknown puzzle, or a runner that cannot start, ends the hunt', async () => {
  await expect(huntIn(right, { puzzle: 'sudoku' })).rejects.toThrow('no puzzle called "sudoku"');

  const cannotStart: Program = () => {
    throw new Error('cannot start');
  };
  await expect(huntIn(cannotStart)).rejects.toThrow('cannot start');
});

test('the smallest trap comes first, and every trap comes before the largest kind', async () => {
  const { traps } = engine.call('traps', { puzzle: PUZZLE });
  const inputs = await firstInputs(traps.length + 6, 1);
  const sizes = inputs
    .filter(({ provenance }) => provenance.source === 'fixed')
    .map(({ provenance }) => traps.find(({ name }) => name === provenance.name).input.length);

  expect(inputs[0].provenance.source).toBe('fixed');
  expect(sizes).toHaveLength(traps.length);
  expect(sizes).toEqual(sizes.toSorted((one, other) => one - other));
  expect(inputs.at(-1).provenance.kind).toBe('max');
});

test("a generated input's origin gives it again, even past the last seed", async () => {
  const generated = (await firstInputs(30, Number.MAX_SAFE_INTEGER)).filter(
    ({ provenance, unusual }) => provenance.source === 'generator' && unusual === undefined,
  );
  const seeds = generated.map(({ provenance }) => provenance.seed);
  expect(seeds.slice(0, 3)).toEqual([Number.MAX_SAFE_INTEGER, 0, 1]);
  for (const { input, provenance } of generated) {
    expect(engine.generate(PUZZLE, provenance).input === text(input)).toBe(
      !provenance.madeOrdinary,
    );
  }
});

test('every ordinary input of the first round comes before any unusual one', async () => {
  const required = (await firstInputs(100, 1)).filter((each) => each.required);
  const kinds = required.map(({ input }) => isUnusual(text(input)));
  expect(kinds.indexOf(true)).toBe(TRAPS + 6);
  expect(kinds.lastIndexOf(false)).toBe(TRAPS + 5);
  expect(required.map(({ unusual }) => unusual !== undefined)).toEqual(kinds);
});

const addsBlankLine: Program = (input) => prints(`${answer(input)}\n`);
const crashesIfUnusual =
  (otherwise: Program): Program =>
  (input, timeLimit) =>
    isUnusual(input) ? endsIn('crash') : otherwise(input, timeLimit);

/** Goes wrong only on an ordinary input that the hunt meets late, after some unusual ones. */
async function wrongLate(otherwise: Program): Promise<Program> {
  const late = (await firstInputs(50, 1)).findLast(({ unusual }) => unusual === undefined);
  return (input, timeLimit) =>
    input === text(late.input) ? prints('Maybe\n') : otherwise(input, timeLimit);
}

const summaries = ({ findings }) =>
  findings.map(({ verdict, unusual }) => (unusual === undefined ? verdict : `unusual ${verdict}`));

test.each([
  ['a crash on unusual input', crashesIfUnusual(right), ['unusual crash']],
  ['a spacing fault', addsBlankLine, ['presentation error']],
  ['both', crashesIfUnusual(addsBlankLine), ['presentation error', 'unusual crash']],
])('%s is reported as that, and hides no wrong answer', async (_name, program, expected) => {
  const alone = await huntIn(program);
  expect(summaries(alone)).toEqual(expected);
  expect(alone.tried.generated).toBeGreaterThan(6);
  expect(summaries(await huntIn(await wrongLate(program)))[0]).toBe('wrong answer');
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

  expect(counterexample).toMatchObject({ verdict: 'crash', unusual: undefined });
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
    const ending = { kind: 'exit', status: 6 } as const;
    return (await huntIn((input) => ({ ...program(input, 0), ending }))).counterexample.reason;
  };
  expect(await reasonFor(right)).toMatch(/status 6\..*answers are right.*void main/);
  expect(await reasonFor(() => prints(''))).not.toContain('void main');
});

const OVERRUN = { line: 7, message: 'index 20 is outside a[20]' };
const overruns =
  (program: Program): Program =>
  (input, timeLimit) => ({
    ...program(input, timeLimit),
    memoryFault: longestCase(input) >= 20 ? OVERRUN : undefined,
  });

test('a memory fault is shrunk, and the search goes on after it', async () => {
  const { counterexample, tried } = await huntIn(overruns(right));
  expect(counterexample).toMatchObject({ verdict: 'memory fault', run: { memoryFault: OVERRUN } });
  expect(text(counterexample.input)).toMatch(/^20( \d+){20}\n$/);
  expect(tried.fixed + tried.generated).toBeGreaterThan(counterexample.number);
});

test('a wrong answer or a spacing fault outranks a memory fault', async () => {
  const wrong = await huntIn(overruns(await wrongLate(right)));
  expect(summaries(wrong)).toEqual(['wrong answer', 'memory fault']);

  const spacesSmall: Program = (input) =>
    (longestCase(input) < 20 ? addsBlankLine : right)(input, 0);
  const spacing = await huntIn(overruns(spacesSmall));
  expect(summaries(spacing)).toEqual(['presentation error', 'memory fault']);
});

test('an endless loop is placed after one time limit, and judged after one stretched run', async () => {
  const place = { line: 4, message: 'the program was still running here' };
  const program = vi.fn<Program>(() => ({ ...endsIn('time-out'), fault: place }));
  const started = performance.now();
  const shown = [];
  const onProgress = (progress: HuntProgress): void => {
    if (progress.phase === 'overdue') {
      shown.push([progress.place, performance.now() - started]);
    }
  };

  const { counterexample } = await huntIn(program, { slowdown: 8, onProgress });
  expect(shown).toEqual([[place, 3000]]);
  expect(program.mock.calls.filter(([, limit]) => limit > 3)).toEqual([
    [text(counterexample.input), 24],
  ]);
});

test('a wrong answer that takes the stretched limit to appear is still shrunk', async () => {
  const program: Program = (input, timeLimit) => {
    if (longestCase(input) < 20) {
      return right(input, 0);
    }
    return timeLimit > 3 ? prints('') : endsIn('time-out');
  };
  const { counterexample } = await huntIn(program, { slowdown: 4 });
  expect(counterexample.verdict).toBe('wrong answer');
  expect(text(counterexample.input)).toMatch(/^20( \d+){20}\n$/);
});

test('after the counted inputs, a slow kind gets its share of the time and no more', async () => {
  const used = { small: 0, tricky: 0, random: 0, max: 0 };
  const seeds = [];
  const generate = async (seed) => ({ input: bytes(`${seed} 0\n`) });
  for await (const batch of schedule({ ...aPlusB, generate, async *tests() {} }, 1)) {
    for (const { provenance } of batch) {
      const milliseconds = provenance.kind === 'max' ? 100 : 1;
      vi.advanceTimersByTime(milliseconds);
      used[provenance.kind] += seeds.push(provenance.seed) > 120 ? milliseconds : 0;
    }
    if (used.max >= 2000) {
      break;
    }
  }
  const shares = Object.values(used).map((time) => Math.round(time / used.max));
  expect(shares).toEqual([2, 2, 1, 1]);
  expect(new Set(seeds).size).toBe(seeds.length);
});

test('where the limits may be huge, the same 120 kinds come with the largest last', async () => {
  const kinds = [];
  for await (const batch of schedule({ ...aPlusB, mayBeHuge: true }, 1, false)) {
    kinds.push(...batch.flatMap(({ provenance }) => provenance.kind ?? []));
  }
  expect(kinds.flatMap((kind, place) => (kind === 'max' ? place + 1 : []))).toEqual([30, 114, 120]);
});

test('no generated input is tried twice, and the search ends when none is new', async () => {
  const generate = async (seed) => ({ input: bytes(`${seed % 3} 0\n`) });
  const runner = { run: async (input) => prints(text(await aPlusB.answer(input))) };
  expect(await hunt({ ...aPlusB, generate }, runner, { seed: 1, seconds: 1 })).toMatchObject({
    kind: 'passed',
    tried: { fixed: 1, generated: 3, hasRunOut: true },
  });
});

test('a runner that takes several inputs at once is blamed for the right one', async () => {
  let count = 0;
  let wrongOn: string;
  const run = async (input: Uint8Array): Promise<Run> => {
    vi.advanceTimersByTime(1);
    wrongOn = ++count === 500 ? text(input) : wrongOn;
    return prints(text(input) === wrongOn ? '-1' : text(await aPlusB.answer(input)));
  };
  const runSome = vi.fn((inputs) => Promise.all(inputs.slice(0, 3).map(run)));

  const { found } = await hunt(aPlusB, { run, runSome }, { seed: 1, seconds: 5 });
  expect(runSome).toHaveBeenCalled();
  expect([found.number, text(found.input)]).toEqual([500, wrongOn]);
});

test.each([
  ['jolly-jumpers', ['ONLINE_JUDGE'], 8, { c: 'c89', 'c++': 'c++11' }],
  ['jollyjumpers', [], 512, undefined],
  ['kattis-wertyu', [], 512, undefined],
  ['chkr', ['ONLINE_JUDGE'], 8, undefined],
])("%s has its judge's platform", async (puzzle, defines, stackMegabytes, standards) => {
  const { limits } = await builtinProblem(engine, puzzle);
  expect(limits.platform).toEqual({ defines, memoryMegabytes: 512, stackMegabytes, standards });
});
