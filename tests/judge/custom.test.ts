// A described problem: what each of its parts adds, and who is blamed.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { gradeOf } from '../../wasm/judge/class/grade.ts';
import { examine, runOnce } from '../../wasm/judge/exam.ts';
import { hunt } from '../../wasm/judge/hunt.ts';
import { brokeDown, describeUnjudged } from '../../wasm/judge/outcome.ts';
import { Cache } from '../../wasm/judge/problems/cache.ts';
import { customProblem } from '../../wasm/judge/problems/custom.ts';
import { EMPTY_PROBLEM, sample, toleranceFlags } from '../../wasm/judge/problems/description.ts';
import { formatOf } from '../../wasm/judge/problems/inputs.ts';
import { TemporaryError } from '../../wasm/judge/runner.ts';
import { engine } from '../api/support.ts';
import { crash, fakeTools, itemsOf, listOf, program, runnerOf, sum, TIME_OUT } from './fakes.ts';

const FORMAT = 'n\na[n]\n1 <= n <= 1000\n1 <= a <= 100\n';
const written = (text = FORMAT) => ({ text, isGuess: false });
const GUESS = { text: FORMAT, isGuess: true };
const hidden = (name, input, answer) => ({ ...sample(name, input, answer), isSample: false });

const SUMS = {
  ...EMPTY_PROBLEM,
  tests: [sample('sample 1', '3\n1 2 3\n', '6\n')],
  format: written(),
  references: [program('slow.py', sum)],
};

/** Behaves as `odd` on a list that holds 100, and rightly on any other. */
const at100 = (odd) => (input) => (itemsOf(input).includes(100) ? odd(input) : sum(input));
const wrongAt100 = at100(() => 0);
const validator = (isLegal, name = 'check.py') =>
  program(name, (input) => ({ status: isLegal(itemsOf(input)) ? 42 : 43 }));

const problemOf = (changes, tools = fakeTools()) => customProblem({ ...SUMS, ...changes }, tools);

function outcomeOf(changes, behave, tools) {
  return problemOf(changes, tools).then((problem) => examine(problem, runnerOf(behave)), brokeDown);
}

describe('each part adds power', () => {
  test('a sample alone shows a wrong answer, however it was saved', async () => {
    const utf16 = new Uint8Array(Buffer.from('\ufeff3\r\n1 2 3', 'utf16le'));
    for (const input of ['3\n1 2 3\n', '\ufeff3\r\n1 2 3', '3\r1 2 3\r', utf16]) {
      const changes = { tests: [sample('s', input, '\ufeff6\r\n')], references: [] };
      const { evidence } = await outcomeOf(changes, () => 7);
      expect(evidence).toMatchObject({ input: '3\n1 2 3\n', expected: '6\n', wrongLine: 1 });
      expect(evidence.reason).toBe('Found "7" on line 1, but expected "6".');
    }
  });

  test('a format finds a crash, and a pass says what was not compared', async () => {
    const { evidence } = await outcomeOf({ references: [] }, at100(crash));
    expect(evidence).toMatchObject({ verdict: 'crash', input: '1\n100\n', expected: null });

    const { kind, tried } = await outcomeOf({ references: [] }, wrongAt100);
    expect(kind).toBe('passed');
    expect(describeUnjudged(tried)).toMatch(
      /^For 1\d\d of the inputs there was no expected output/,
    );
  });

  test('with no answer at all, a grade is not a pass', async () => {
    const outcome = await outcomeOf({ references: [], tests: [sample('s', '1\n1\n')] }, sum);
    expect(gradeOf(outcome).verdict).toBe('not judged');
  });

  test('with no answer at all, a crash on a guessed input is not a pass either', async () => {
    const long = listOf(Array(600).fill(7));
    const tests = [sample('s', '1\n1\n'), hidden('long', long)];
    const onTests = (input) => (['1\n1\n', long].includes(input) ? 0 : crash());
    expect(
      gradeOf(await outcomeOf({ references: [], tests, format: GUESS }, onTests)),
    ).toMatchObject({
      verdict: 'not judged',
      caveat: 'but fails on input that may not be legal',
    });
  });

  test.each([0, 42])(
    'with no sample, a validator may give %d for a legal input',
    async (status) => {
      const validators = [program('v.py', () => ({ status }))];
      expect((await outcomeOf({ tests: [], validators }, wrongAt100)).kind).toBe('failed');
    },
  );

  describe('a difference of letter case alone', () => {
    const words = {
      tests: [sample('s', '1\n1\n', 'YES\n')],
      format: GUESS,
      references: [program('r.py', () => 'YES')],
    };

    test("is a slight fault in a user's problem, and none in a package", async () => {
      expect((await outcomeOf(words, () => 'Yes')).evidence).toMatchObject({
        verdict: 'presentation error',
        reason: expect.stringMatching(/Only the letter case differs. Some judges mind/),
        wrongLine: 1,
      });
      expect((await outcomeOf({ ...words, mayMindCase: false }, () => 'Yes')).kind).toBe('passed');
    });

    test('does not hide a wrong answer, or rule out a reference', async () => {
      const { evidence, others } = await outcomeOf(
        { ...words, references: [program('r.py', () => 'yes')] },
        (input) => (itemsOf(input).includes(100) ? 'No' : 'Yes'),
      );
      expect(evidence).toMatchObject({ verdict: 'wrong answer', input: '1\n100\n' });
      expect(others).toMatchObject([{ verdict: 'presentation error' }]);
    });
  });

  test('an overflow comes with its input, unless it also happens where the answer is right', async () => {
    const fault = { line: 4, message: 'overflow' };
    const overflowing = (input) => ({ output: `${sum(input)}`, fault });
    const { evidence } = await outcomeOf({ references: [] }, at100(overflowing));
    expect(evidence).toMatchObject({
      verdict: 'undefined behaviour',
      input: '1\n100\n',
      cause: fault,
    });
    expect(await outcomeOf({ references: [] }, overflowing)).toMatchObject({
      kind: 'passed',
      warning: fault,
    });
  });

  test("a user's reference only disagrees", async () => {
    const { evidence } = await outcomeOf({}, wrongAt100);
    expect(evidence).toMatchObject({ input: '1\n100\n', isDisagreement: true, doubt: undefined });
    expect(evidence.reason).toMatch(/^The two programs disagree/);
  });

  test('a brute force is waited for less and less, and large inputs are still run', async () => {
    const waits = [];
    const brute = program('brute.py', (input, { seconds }) => {
      if (itemsOf(input).length <= 10) {
        return sum(input);
      }
      waits.push(seconds);
      return TIME_OUT;
    });
    const problem = await problemOf({ references: [brute] });
    for (const length of [11, 12, 13, 14, 600, 700]) {
      expect(await problem.answer(Buffer.from(listOf(Array(length).fill(100))))).toBeNull();
    }
    // The last is not waited for at all, since a shorter one was too slow.
    expect(waits).toEqual([1, 0.5, 0.25, 0.125, 0.1]);

    const small = (input) => (itemsOf(input).length > 500 ? crash() : sum(input));
    const { evidence } = await outcomeOf({ references: [brute] }, small);
    expect(evidence).toMatchObject({ verdict: 'crash', expected: null });
  });

  test('a class shares the answers', async () => {
    let runs = 0;
    const problem = await problemOf({
      references: [program('r.py', (input) => ++runs && sum(input))],
    });
    await examine(problem, runnerOf(sum));
    const forOne = runs;
    await Promise.all([1, 2].map(() => examine(problem, runnerOf(sum))));
    expect(runs).toBe(forOne);
  });

  test('a cache forgets the oldest past its size', async () => {
    const cache = new Cache(2500, () => 700);
    const made = [];
    for (const name of 'abacab') {
      await cache.get('', toBytes(name), async () => made.push(name));
    }
    expect(made.join('')).toBe('abcb');
  });

  test('a tolerance forgives a small error', async () => {
    const close = (input) => sum(input) + 1e-7;
    expect((await outcomeOf({}, close)).kind).toBe('failed');
    expect((await outcomeOf({ flags: toleranceFlags(1e-6) }, close)).kind).toBe('passed');
  });

  const isClose = (output, answer) => Math.abs(Number(output) - Number(toText(answer))) <= 1;
  const kattis = program('k.py', (output, { args, files }) =>
    isClose(output, files[args[1]]) ? { status: 42 } : { status: 43, report: 'too far\n' },
  );
  const testlib = program('t.py', (_, { args, files }) =>
    isClose(toText(files[args[1]]), files[args[2]])
      ? { status: 0 }
      : { status: 1, errorText: 'too far' },
  );

  test.each([kattis, testlib])('the checker $name is understood', async (checker) => {
    expect((await outcomeOf({ checker }, (input) => sum(input) + 1)).kind).toBe('passed');
    const { evidence } = await outcomeOf({ checker }, wrongAt100);
    expect(evidence.reason).toMatch(/The checker rejects the output. It says: too far$/);
  });

  test("a package's checker must follow Kattis", async () => {
    expect(await outcomeOf({ checker: { ...testlib, followsKattis: true } }, sum)).toMatchObject({
      part: 'checker',
    });
  });

  test.each([true, false])(
    'an answer file that is only a hint leaves other inputs unjudged',
    async (isVetted) => {
      const checker = program('hint.py', (output, { files }) => ({
        status: `sum ${output}` === toText(files['test.ans']) ? 42 : 43,
      }));
      const changes = {
        checker: { ...checker, followsKattis: true },
        isVetted,
        tests: [sample('s', '1\n4\n', 'sum 4\n')],
      };
      const { kind, tried } = await outcomeOf(changes, sum);
      expect([kind, tried.unjudged > 0]).toEqual(['passed', true]);
      expect((await outcomeOf(changes, () => 5)).evidence.input).toBe('1\n4\n');
    },
  );

  test.each([43, 1])("an input whose jury's answer gets status %i is left out", async (status) => {
    const checker = program('promise.py', (_, { files }) => ({
      status: itemsOf(toText(files['test.in'])).includes(100) ? status : 42,
    }));
    const changes = { checker: { ...checker, followsKattis: true }, isVetted: true };
    expect((await outcomeOf(changes, at100(crash))).kind).toBe('passed');
  });

  test("a generator's input is shrunk, and is known to be legal", async () => {
    const generator = program('g.py', (_, { args }) => listOf([Number(args[0]), 777, 5]).trim());
    const wrong = (input) => (itemsOf(input).includes(777) ? 0 : sum(input));
    const { found, evidence } = await outcomeOf({ generator, format: undefined }, wrong);
    expect(found.isUnproven).toBeFalsy();
    expect(evidence.input).toContain('777');
  });

  test('every validator must pass each generated and shrunk input', async () => {
    const validators = [
      validator((items) => items.length >= 2),
      validator((items) => !items.includes(4), 'b.py'),
    ];
    const seen = [];
    const { evidence } = await outcomeOf(
      { validators, format: GUESS },
      (input) => seen.push(itemsOf(input)) && wrongAt100(input),
    );
    expect(itemsOf(evidence.input).toSorted()).toEqual([1, 100]);
    expect(evidence.doubt).toBeUndefined();
    expect(seen.filter((items) => items.length < 2 || items.includes(4))).toEqual([]);
  });

  test('a hidden test of 400 kB is shrunk to two lines, with no format', async () => {
    const items = Array.from({ length: 100_000 }, (_, n) => (n === 61_803 ? 777 : 100 + (n % 7)));
    const tests = [
      sample('1', '2\n5 900\n', '905'),
      hidden('secret/big', listOf(items), `${sum(listOf(items))}`),
    ];
    const wrong = (input) => (/\s777\b/.test(input.slice(input.indexOf('\n'))) ? 0 : sum(input));
    const changes = {
      tests,
      format: undefined,
      isVetted: true,
      validators: [validator(() => true)],
    };
    const { found, evidence } = await outcomeOf(changes, wrong);
    expect(found.originalBytes).toBeGreaterThan(400_000);
    expect(evidence.input.length).toBeLessThan(20);
  });

  test('a .ctd is the format, unless it cannot be read', async () => {
    const format = 'INT(1, 9, n) NEWLINE REP(n, SPACE) INT(1, 100) END NEWLINE';
    const described = (text) => ({
      ...SUMS,
      format: undefined,
      validators: [{ name: 'v.ctd', format: text }],
    });
    expect(await formatOf(described(format), engine)).toEqual(written(format));

    const problem = await customProblem(described('INT(1, 9) NEWLINE WHATEVER'), fakeTools());
    expect(problem.format.isGuess).toBe(true);
    expect(problem.notes).toEqual([expect.stringContaining('v.ctd')]);
  });
});

describe('nobody is blamed wrongly', () => {
  test('an input from a guess may not be legal', async () => {
    const outcome = await outcomeOf({ format: GUESS }, wrongAt100);
    expect(outcome.evidence.doubt).toMatch(/may not be legal.*guess/);
    expect(gradeOf(outcome)).toMatchObject({
      verdict: 'wrong answer',
      caveat: 'on input that may not be legal',
    });

    const unvouched = await outcomeOf({ format: GUESS, references: [] }, at100(crash));
    expect(gradeOf(unvouched).verdict).toBe('accepted');
  });

  test('a pass tells whether its inputs came from a guess', async () => {
    const isGuessed = async (changes) => (await outcomeOf(changes, sum)).tried.isGuessed;
    const generator = program('g.py', () => '1\n5\n');
    expect(await isGuessed({ format: GUESS })).toBe(true);
    expect(await isGuessed({ format: GUESS, generator })).toBeUndefined();
    expect(await isGuessed({})).toBeUndefined();
  });

  test('a doubtful failure does not hide one on a stored test', async () => {
    const long = listOf(Array(600).fill(100));
    const changes = { format: GUESS, tests: [...SUMS.tests, hidden('long', long, '60000')] };
    const outcome = await outcomeOf(changes, (input) => (input === '3\n1 2 3\n' ? 6 : 0));
    expect(outcome.found.provenance).toEqual({ source: 'fixed', name: 'long' });
    expect(outcome.evidence.doubt).toMatch(/shrunk from is legal/);
    expect(gradeOf(outcome).caveat).toBeUndefined();
  });

  test.each([program('old.py'), program('old.py', crash), { name: 'old.viva', reason: 'No.' }])(
    'a validator that cannot be run leaves a doubt',
    async (broken) => {
      const { evidence } = await outcomeOf(
        { validators: [validator(() => true), broken] },
        wrongAt100,
      );
      expect(evidence.doubt).toMatch(/may not be legal.*old\./);
    },
  );

  test('the time limit allows for a small test that is the slowest', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    const slowOn7 = program('r.py', (input) => {
      vi.advanceTimersByTime(sum(input) === 7 ? 2000 : 0);
      return sum(input);
    });
    const tests = [...SUMS.tests, ...[7, 80, 100].map((n) => hidden(`${n}`, listOf([n]), `${n}`))];
    const problem = await problemOf({ tests, references: [slowOn7], timeMultiplier: 5 });
    expect(problem.limits.seconds).toBe(10);
  });

  test("only a jury's unstated limit allows for PyPy", async () => {
    const allows = async (parts) => (await problemOf(parts)).limits.platform.mayUsePyPy;
    expect(await allows({ isVetted: true })).toBe(true);
    expect(await allows({ isVetted: true, seconds: 2 })).toBe(false);
    expect(await allows({ isVetted: false })).toBe(false);
  });

  test('a time-out says if the limit is only an estimate', async () => {
    const detailUnder = async (seconds) =>
      gradeOf(await outcomeOf({ seconds }, () => TIME_OUT)).detail;
    expect(await detailUnder(undefined)).toMatch(/our estimate.*--time-limit/);
    expect(await detailUnder(2)).not.toContain('estimate');
  });

  test("a stop reaches the problem's own run, and ends its set-up", async () => {
    const stop = new AbortController();
    const wereStopped = [];
    const stopping = program('r.py', (input, { signal }) => {
      stop.abort();
      wereStopped.push(signal.aborted);
      return sum(input);
    });
    const changes = { references: [stopping], tests: [...SUMS.tests, sample('2', '1\n1\n', '1')] };
    await expect(problemOf(changes, { ...fakeTools(), signal: stop.signal })).rejects.toThrow(
      /abort/,
    );
    expect(wereStopped).toEqual([true]);
  });

  test('a stop during a validator keeps the failure that was being shrunk', async () => {
    const stop = new AbortController();
    const problem = await problemOf(
      { validators: [validator(() => true)] },
      { ...fakeTools(), signal: stop.signal },
    );
    let runs = 0;
    const wrong = runnerOf(() => {
      runs += 1;
      return 0;
    });
    const onProgress = ({ phase }) => phase === 'shrinking' && stop.abort();
    const outcome = await hunt(problem, wrong, {
      seed: 1,
      seconds: 0,
      signal: stop.signal,
      onProgress,
    });
    expect([outcome.kind, runs]).toEqual(['failed', 1]);
  });

  test('an input that the format now rules out is not tried again', async () => {
    const { found } = await outcomeOf({}, wrongAt100);
    const narrowed = await problemOf({ format: written(`${FORMAT}a <= 99\n`) });
    const options = { seed: 1, seconds: 0, retry: found };
    expect((await hunt(narrowed, runnerOf(wrongAt100), options)).kind).toBe('passed');
    const { evidence } = await runOnce(narrowed, runnerOf(wrongAt100), found.input);
    expect(evidence.verdict).toBe('not judged');
  });

  const reference = (behave) => ({ references: [program('r.py', behave)] });
  const onlyOnSample = (otherwise) => (input) => (input === '3\n1 2 3\n' ? 6 : otherwise);
  test.each([
    ['reference', /does not compile: line 3/, reference()],
    ['reference', /r.py fails sample 1. Found "7".* Either the reference or/, reference(() => 7)],
    ['reference', /too slow for sample 1/, reference(() => TIME_OUT)],
    ['reference', /too slow: it finished none/, reference(onlyOnSample(TIME_OUT))],
    ['reference', /crashed/, reference(at100(crash))],
    [
      'reference',
      /is unsafe/,
      reference(at100(() => ({ output: '-1', fault: { line: 2, message: 'overflow' } }))),
    ],
    ['checker', /does not accept a right answer/, { checker: program('c.py', crash) }],
    ['checker', /even for an empty output/, { checker: program('c.py', () => '') }],
    [
      'checker',
      /failed/,
      { checker: program('c.py', (output) => ({ status: output === '6\n' ? 42 : 0 })) },
    ],
    ['checker', /"exact"/, { flags: ['exact'] }],
    ['format', /on line \d/, { format: written('n\n5 <= n <= 3\n') }],
    ['format', /does not read sample 1/, { format: written('n\n1 <= n <= 9\n') }],
    ['generator', /failed with the seed/, { generator: program('g.py', crash) }],
    ['generator', /no legal input/, { generator: program('g.py', () => 'x') }],
    ['tests', /No input was tried/, { tests: [], validators: [validator(() => false)] }],
    ['tests', /no tests/, { tests: [], format: undefined }],
  ])("a fault of the %s is the problem's: %s", async (part, reason, changes) => {
    const outcome = await outcomeOf(changes, sum);
    expect(outcome).toMatchObject({
      kind: 'problem fault',
      part,
      reason: expect.stringMatching(reason),
    });
    expect(gradeOf(outcome).verdict).toBe('not judged');
  });

  test('a crash is not blamed where the reference crashes too', async () => {
    expect((await outcomeOf(reference(at100(crash)), at100(crash))).kind).toBe('problem fault');
  });

  test("a guessed input that a jury's solution cannot take is left out", async () => {
    const changes = { ...reference(at100(crash)), isVetted: true, format: GUESS };
    expect((await outcomeOf(changes, at100(crash))).kind).toBe('passed');
  });

  describe("a jury's solutions vote", () => {
    const jury = (...behaviours) => ({
      isVetted: true,
      references: behaviours.map((behave, n) => program(`${n}.py`, behave)),
    });

    test('only in a dispute, and only until it is settled', async () => {
      const tools = fakeTools();
      await outcomeOf(jury(sum, sum, sum), sum, tools);
      expect(tools.built).toEqual(['0.py']);

      const { evidence } = await outcomeOf(jury(sum, sum, sum), wrongAt100, tools);
      expect(evidence).toMatchObject({ verdict: 'wrong answer', isDisagreement: undefined });
      expect(tools.built).toEqual(['0.py', '0.py', '1.py']);
    });

    test('and overrule one with a bug, or give no verdict', async () => {
      expect(await outcomeOf(jury(wrongAt100, sum, sum), sum)).toMatchObject({
        kind: 'passed',
        tried: { generated: 120 },
      });
      const { kind, tried } = await outcomeOf(jury(wrongAt100, sum), sum);
      expect([kind, tried.unjudged > 0]).toEqual(['passed', true]);
    });

    test('and a failed download drops none of them', async () => {
      const tools = fakeTools();
      const compile = vi.fn(tools.compile);
      const problem = await problemOf(jury(wrongAt100, sum, sum), { ...tools, compile });
      compile.mockRejectedValueOnce(new TemporaryError('Offline.'));
      await expect(examine(problem, runnerOf(sum))).rejects.toThrow('Offline.');
      expect((await examine(problem, runnerOf(sum))).kind).toBe('passed');
      expect(tools.built).toEqual(['0.py', '1.py', '2.py']);
    });

    test('without those that do not compile, or fail a sample', async () => {
      const { evidence } = await outcomeOf(
        jury(undefined, () => 7, sum),
        wrongAt100,
      );
      expect(evidence.expected).toBe('100\n');
    });
  });
});
