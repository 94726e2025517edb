// Judges a package's own submissions on its tests, and compares each verdict with its folder.
import { cell, csvOf } from '../class/csv.ts';
import { isReadable, type SourceFile, type Submission } from '../class/submissions.ts';
import { PROBLEM_AT_FAULT } from '../outcome.ts';
import { DEFAULT_SECONDS, ProblemFault } from '../problem.ts';
import type {
  Expectation,
  JurySubmission,
  ProblemDescription,
  StoredTest,
} from '../problems/description.ts';
import { NO_ANSWER, type OutputJudge, outputJudgeOf } from '../problems/outputs.ts';
import { TestData } from '../problems/test-data.ts';
import { platformOf, Toolbox, type Tools } from '../problems/toolbox.ts';
import { type Executable, PYPY_SPEED_UP, runStretched } from '../runner.ts';
import {
  causeOf,
  describeFault,
  isFailure,
  isSlight,
  type JudgedRun,
  judgeRun,
} from '../verdict.ts';

/** Where no time limit is stated, the accepted submissions set it, and get this long themselves. */
const OPEN_SECONDS = 60;
const ON_CPYTHON = 'It ran on CPython here, and a judge may use the quicker PyPy.';
/** A submission that should fail in some other way is given up after so many time-outs. */
const MOST_TIME_OUTS = 3;

type Verdict = JudgedRun['verdict'] | 'compile error';

const ANY_FAILURE: readonly Verdict[] = ['wrong answer', 'time-out', 'crash', 'output limit'];
const AGREEING: Record<Expectation, readonly Verdict[]> = {
  accepted: ['accepted'],
  'wrong answer': ['wrong answer', 'output limit'],
  'time-out': ['time-out'],
  crash: ['crash', 'memory fault'],
  'time-out or crash': ['time-out', 'crash'],
  'partly accepted': ANY_FAILURE,
  rejected: ANY_FAILURE,
};

interface Result {
  readonly verdict: Verdict;
  /** The test that the verdict rests on. Empty for a pass. */
  readonly test: string;
  readonly detail: string;
}

export interface VerifiedRow extends Result {
  readonly program: string;
  readonly expected: Expectation;
  /** Null if it was not judged. */
  readonly agrees: boolean | null;
  /** Of its slowest run. */
  readonly seconds: number;
}

export interface VerifyProgress {
  /** How many submissions are finished. */
  readonly done: number;
  readonly total: number;
  readonly program: string;
  /** Empty while the program is built. */
  readonly test: string;
}

export interface VerifyTools extends Tools {
  readonly onProgress?: (progress: VerifyProgress) => void;
  readonly onRow?: (row: VerifiedRow) => void;
}

export interface Verified {
  readonly rows: readonly VerifiedRow[];
  /** The time limit: the package's own, or the one that its accepted submissions have set. */
  readonly seconds: number;
}

function notJudged(detail: string, test = ''): Result {
  return { verdict: 'not judged', test, detail };
}

function resultOf(judged: JudgedRun, test: string): Result {
  const cause = causeOf(judged);
  const detail = cause ? `${describeFault(cause)}. ${judged.reason}` : judged.reason;
  return { verdict: judged.verdict, test, detail };
}

class Verifier {
  readonly rows: VerifiedRow[] = [];
  /** Of the accepted submissions, as a judge would time them. */
  #slowestAccepted = 0;
  /** Of the submission that is being judged. */
  #slowestRun = 0;

  constructor(
    private readonly description: ProblemDescription,
    private readonly tools: VerifyTools,
    private readonly tests: TestData,
    private readonly judgeOutput: OutputJudge,
  ) {}

  get timeLimit(): number {
    const { seconds, timeMultiplier = 1 } = this.description;
    const measured = Math.ceil(timeMultiplier * this.#slowestAccepted);
    return seconds ?? (measured || DEFAULT_SECONDS);
  }

  async add({ program, expected }: JurySubmission): Promise<void> {
    this.#slowestRun = 0;
    const result = await this.#judge(program, expected).catch((error: Error) => {
      this.tools.signal?.throwIfAborted();
      return notJudged(
        error instanceof ProblemFault ? `${PROBLEM_AT_FAULT} ${error.message}` : error.message,
      );
    });
    const agrees =
      result.verdict === 'not judged' ? null : AGREEING[expected].includes(result.verdict);
    const row = { program: program.name, expected, agrees, seconds: this.#slowestRun, ...result };
    this.rows.push(row);
    this.tools.onRow?.(row);
  }

  #report(program: string, test = ''): void {
    const { signal, onProgress } = this.tools;
    signal?.throwIfAborted();
    onProgress?.({
      done: this.rows.length,
      total: this.description.submissions.length,
      program,
      test,
    });
  }

  async #judge(program: Submission, expected: Expectation): Promise<Result> {
    if (!isReadable(program)) {
      return notJudged(program.reason);
    }
    this.#report(program.name);
    const compiled = await this.tools.compile({
      ...program,
      platform: platformOf(this.description),
    });
    if (compiled.kind === 'compile error') {
      const [first] = compiled.errors;
      return { verdict: 'compile error', test: '', detail: first ? describeFault(first) : '' };
    }

    try {
      const result = await this.#runTests(program, compiled, expected);
      const seconds = this.#slowestRun / (compiled.slowdown ?? 1);
      const isPython = program.language === 'python';
      if (expected === 'accepted' && result.verdict === 'accepted') {
        const atJudge = isPython ? seconds / PYPY_SPEED_UP : seconds;
        this.#slowestAccepted = Math.max(this.#slowestAccepted, atJudge);
      }
      const isLate =
        result.verdict === 'time-out' || seconds > (this.description.seconds ?? Infinity);
      return isPython && isLate
        ? { ...result, detail: `${result.detail} ${ON_CPYTHON}`.trim() }
        : result;
    } finally {
      compiled.close();
    }
  }

  /** Where the limit is our estimate, or was not meant for CPython, it is not held to closely. */
  #secondsFor({ language }: SourceFile, expected: Expectation): number {
    const isEstimate = this.description.seconds === undefined;
    if (expected === 'accepted' && isEstimate) {
      return OPEN_SECONDS;
    }
    const isLenient =
      (isEstimate || language === 'python') && !AGREEING[expected].includes('time-out');
    const lenient = Math.min(OPEN_SECONDS, PYPY_SPEED_UP * this.timeLimit);
    return isLenient ? Math.max(this.timeLimit, lenient) : this.timeLimit;
  }

  /** A folder promises its verdict on some test, so another failure does not end the search for it. */
  async #runTests(source: SourceFile, program: Executable, expected: Expectation): Promise<Result> {
    const mustPass = expected === 'accepted';
    const seconds = this.#secondsFor(source, expected);
    const tests = expected === 'time-out' ? this.tests.all.toReversed() : this.tests.all;
    const failures: Result[] = [];
    let unsupported: Result | undefined;
    let remark = '';

    for (const test of tests) {
      this.#report(source.name, test.name);
      const judged = await this.#runTest(program, test, seconds);
      const result = resultOf(judged, test.name);
      if (judged.run.ending.kind === 'unsupported') {
        unsupported ??= result;
      } else if (isFailure(result.verdict) && AGREEING[expected].includes(result.verdict)) {
        return result;
      } else if (isSlight(judged) && judged.run.ending.kind === 'exit') {
        remark ||= `On ${test.name}, ${result.detail}`;
      } else if (isFailure(result.verdict)) {
        failures.push(result);
      }
      const timeOuts = failures.filter(({ verdict }) => verdict === 'time-out');
      if ((mustPass && failures.length > 0) || timeOuts.length === MOST_TIME_OUTS) {
        break;
      }
    }
    return failures[0] ?? unsupported ?? { verdict: 'accepted', test: '', detail: remark };
  }

  async #runTest(program: Executable, test: StoredTest, seconds: number): Promise<JudgedRun> {
    const { input, answer, flags } = await this.tests.load(test);
    const started = performance.now();
    const run = await runStretched(program, input, { seconds, signal: this.tools.signal });
    this.#slowestRun = Math.max(this.#slowestRun, (performance.now() - started) / 1000);

    const judge = async () =>
      answer === undefined
        ? NO_ANSWER
        : this.judgeOutput({ input, answer: await this.tests.read(answer), flags }, run.output);
    return judgeRun({ judge }, { input, run });
  }
}

/** Rejects if nothing can be judged, or with the signal's reason. */
export async function verify(
  description: ProblemDescription,
  tools: VerifyTools,
): Promise<Verified> {
  const { tests, submissions } = description;
  if (submissions.length === 0 || tests.every(({ answer }) => answer === undefined)) {
    const lack = submissions.length === 0 ? 'submissions' : 'tests with answers';
    throw new Error(`The problem has no ${lack}, so there is nothing to verify.`);
  }

  const toolbox = new Toolbox(tools, platformOf(description));
  try {
    const judgeOutput = await outputJudgeOf(description, toolbox);
    const verifier = new Verifier(
      description,
      tools,
      new TestData(tools.engine, tests),
      judgeOutput,
    );
    const accepted = submissions.filter(({ expected }) => expected === 'accepted');
    for (const submission of new Set([...accepted, ...submissions])) {
      await verifier.add(submission);
    }
    return { rows: verifier.rows, seconds: verifier.timeLimit };
  } finally {
    toolbox.close();
  }
}

export function describeVerified(rows: readonly VerifiedRow[]): string {
  const judged = rows.filter(({ agrees }) => agrees !== null);
  const agreeing = judged.filter(({ agrees }) => agrees);
  const others = rows.length - judged.length;
  const rest = others > 0 ? ` ${others} more could not be judged.` : '';
  return `Submissions with the verdict of their folder: ${agreeing.length} of ${judged.length}.${rest}`;
}

export function verifiedCsv(rows: readonly VerifiedRow[]): string {
  return csvOf(
    rows.map(({ program, verdict, expected, agrees, test, seconds, detail }) => ({
      program: cell(program),
      verdict,
      expected,
      agrees: String(agrees ?? ''),
      test: cell(test),
      seconds: seconds.toFixed(2),
      detail: cell(detail),
    })),
  );
}
