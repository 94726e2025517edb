// Looks for an input that a program fails on, shrinks it, and asks the problem to name the mistake.
import { type Counterexample, isMinor, isNew, withFinding } from './findings.ts';
import {
  type Coverage,
  countOf,
  type Failed,
  type HuntOutcome,
  NONE_TRIED,
  problemAtFault,
} from './outcome.ts';
import { type Problem, ProblemFault, type Test } from './problem.ts';
import { type Run, type Runner, runStretched, type SourceFault } from './runner.ts';
import { type ScheduledTest, schedule } from './schedule.ts';
import { shrink } from './shrink.ts';
import { causeOf, evidenceOf, isFailure, isSlight, type JudgedRun, judgeRun } from './verdict.ts';

const SHRINK = { seconds: 6, mostSeconds: 60 };
/** Each candidate that still hangs uses up its whole time limit, so it gets a short one. */
const TIME_OUT_SHRINK = { seconds: 2, timeLimit: 0.25 };

const TOO_SLOW =
  'It is too slow: it does finish a simpler input, but its time grows with the input. Look for a faster method.';
const SLOW_OR_ENDLESS = 'It may never end on this input, or be too slow for it.';
const NO_INPUTS =
  'No input was tried: there is no sample, and no legal input could be made. Check the format and the validators.';
const PROVED = 'The input that it was shrunk from is legal, and the program fails on that too.';

export type HuntProgress =
  | {
      readonly phase: 'searching';
      readonly tried: Coverage;
      /** 0 while the required inputs run over the time. */
      readonly secondsLeft: number;
      /** How much of the time is used, from 0 to 1. */
      readonly share: number;
      readonly findings: readonly Counterexample[];
    }
  | { readonly phase: 'shrinking'; readonly smallest: JudgedRun }
  /** A run is past the judge's limit, and was at `place`. It has yet to be given more time. */
  | { readonly phase: 'overdue'; readonly place?: SourceFault }
  /** `failed` is final but for its mistake, so it can be shown at once. */
  | { readonly phase: 'diagnosing'; readonly failed: Failed };

export interface HuntOptions {
  readonly seed: number;
  /** How long to search. The required inputs are always finished, and shrinking takes extra time. */
  readonly seconds: number;
  /** Tries only the inputs that the seed alone decides, and none that are chosen by the clock. */
  readonly byCount?: boolean;
  /** What an earlier hunt found. Its input is tried first. */
  readonly retry?: Counterexample;
  /** Ends the hunt with what it has found. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: HuntProgress) => void;
  /** Gets the schedule's tests in order, each with its result if that is certain. */
  readonly onTested?: (test: Test, judged?: JudgedRun) => Promise<void>;
}

function withAdvice(failed: JudgedRun | undefined, advice: string): JudgedRun | undefined {
  const isTimeOut = failed?.verdict === 'time-out';
  return isTimeOut ? { ...failed, reason: `${failed.reason} ${advice}` } : failed;
}

/** So many seconds, or all that the problem and the runner's slowness allow. */
type TimeLimit = number | 'stretched';

class Hunt {
  #findings: readonly Counterexample[] = [];
  #tried: Coverage;
  #deadline: number;
  #mended = false;
  /** In seconds, of the runs that passed. */
  #quickestRun = Infinity;
  /** Until a run has needed the stretched limit, runs get the plain one, to show a hang sooner. */
  #needsStretch = false;
  #warning: SourceFault | undefined;
  /** The lines that were unsafe in runs that passed. */
  readonly #harmlessLines = new Set<number | null>();
  /** Why the runner could not run some input. Such inputs are not counted as tried. */
  #unsupported: string | undefined;
  /** The first time that the problem's own parts failed. Other inputs may still show a mistake. */
  #problemFault: ProblemFault | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly runner: Runner,
    private readonly options: HuntOptions,
  ) {
    this.#tried = problem.isGuessed ? { ...NONE_TRIED, isGuessed: true } : NONE_TRIED;
    this.#deadline = performance.now() + 1000 * options.seconds;
  }

  async retry(earlier: Counterexample): Promise<void> {
    const { provenance, originalBytes } = earlier;
    // The problem may have been changed to rule that input out.
    if (await this.problem.validate?.(earlier.input)) {
      return;
    }
    const judged = await this.#attempt(earlier);
    this.#mended = judged?.verdict === 'accepted';
    if (judged !== undefined && isFailure(judged.verdict)) {
      await this.#keep({ ...judged, provenance, number: 0, originalBytes });
    }
  }

  async search(): Promise<void> {
    if (!this.#isSettledAt()) {
      await this.#unlessProblemFails(this.#trySchedule());
    }
  }

  async #trySchedule(): Promise<void> {
    const { seed, byCount } = this.options;

    for await (const batch of schedule(this.problem, seed, !byCount)) {
      const waiting = [...batch];
      do {
        if (!this.#goesOnTo(waiting[0])) {
          return;
        }
        const results = await this.#attemptSome(waiting);
        for (const [index, test] of waiting.splice(0, results.length).entries()) {
          await this.#count(test, results[index]);
          await this.options.onTested?.(test, this.#unlessInDoubt(test, results[index]));
          if (this.#isSettledAt(test)) {
            return;
          }
        }
      } while (waiting.length > 0);
    }
    if (!byCount && this.#tried.generated > 0) {
      this.#tried = { ...this.#tried, hasRunOut: true };
    }
  }

  /** A time-out under the plain limit may not be one. */
  #unlessInDoubt({ provenance }: ScheduledTest, judged?: JudgedRun): JudgedRun | undefined {
    const isConfirmed = this.#findings.some(
      (found) => found.verdict === 'time-out' && found.provenance === provenance,
    );
    return judged?.verdict === 'time-out' && !isConfirmed ? undefined : judged;
  }

  /** A serious failure ends the search. If it is in doubt, a fixed test may yet prove it. */
  #isSettledAt(last?: ScheduledTest): boolean {
    const mayBeProved = last === undefined || last.precedesFixed;
    return this.#findings.some((found) => !isMinor(found) && !(found.isUnproven && mayBeProved));
  }

  /** Reports the progress, unless the search is over. */
  #goesOnTo(test?: ScheduledTest): boolean {
    const { seconds, signal, onProgress } = this.options;
    const findings = this.#findings;
    const secondsLeft = Math.max(0, Math.ceil((this.#deadline - performance.now()) / 1000));
    // If the runner could run none of the required inputs, more inputs will not help.
    const isHopeless = countOf(this.#tried) === 0;
    const isOver = secondsLeft === 0 || isHopeless;
    if (signal?.aborted || (isOver && !test?.required)) {
      return false;
    }
    const share = secondsLeft > 0 ? Math.max(0, 1 - secondsLeft / seconds) : 1;
    onProgress?.({ phase: 'searching', tried: this.#tried, secondsLeft, share, findings });
    return true;
  }

  async #count({ provenance, input, unusual }: ScheduledTest, judged?: JudgedRun): Promise<void> {
    if (judged === undefined) {
      return;
    }
    if (unusual === undefined) {
      const count = provenance.source === 'fixed' ? 'fixed' : 'generated';
      this.#tried = { ...this.#tried, [count]: this.#tried[count] + 1 };
    }
    const isHarmless = this.#isHarmless(judged);
    if (judged.verdict === 'not judged' || judged.isUnproven || isHarmless) {
      this.#tried = { ...this.#tried, unjudged: (this.#tried.unjudged ?? 0) + 1 };
    }
    if (isFailure(judged.verdict) && !isHarmless && isNew(judged, this.#findings)) {
      const number = countOf(this.#tried);
      await this.#keep({ ...judged, provenance, number, originalBytes: input.length });
    }
  }

  async conclude(): Promise<HuntOutcome> {
    const tried = this.#tried;
    const [found, ...lesser] = this.#findings.filter((each) => !this.#isHarmless(each));

    if (found !== undefined) {
      const evidence = await evidenceOf(this.problem, found);
      const others = lesser.map((other) => ({ ...other, cause: causeOf(other) }));
      const mended = this.#mended;
      return this.#diagnose({ kind: 'failed', tried, found, evidence, others, mended });
    }
    if (this.options.signal?.aborted) {
      return { kind: 'stopped', tried };
    }
    if (this.#problemFault !== undefined) {
      return problemAtFault(this.#problemFault, tried);
    }
    if (this.#unsupported !== undefined) {
      return { kind: 'unsupported', tried, reason: this.#unsupported };
    }
    return countOf(tried) === 0
      ? problemAtFault(new ProblemFault('tests', NO_INPUTS))
      : { kind: 'passed', tried, warning: this.#warning };
  }

  /** Attempts the first test, and as many more as the runner takes at once. */
  async #attemptSome(tests: readonly Test[]): Promise<(JudgedRun | undefined)[]> {
    const { runner, problem, options } = this;
    if (runner.runSome === undefined || tests.length <= 1 || this.#needsStretch) {
      return Promise.all(tests.slice(0, 1).map((test) => this.#attempt(test)));
    }
    const inputs = tests.map(({ input }) => input);
    const running = runner.runSome(inputs, {
      seconds: problem.limits.seconds,
      signal: options.signal,
    });
    const runs = (await this.#unlessStopped(running)) ?? [];
    return Promise.all(tests.slice(0, runs.length).map((test, n) => this.#judge(test, runs[n])));
  }

  /** Gives undefined if the run was stopped, or says nothing about the program. */
  async #attempt(
    test: Test,
    limit: TimeLimit = this.#needsStretch ? 'stretched' : this.problem.limits.seconds,
  ): Promise<JudgedRun | undefined> {
    const started = performance.now();
    const run = await this.#unlessStopped(this.#run(test.input, limit));
    const took = (performance.now() - started) / 1000;

    const judged = await this.#judge(test, run);
    if (judged?.verdict === 'accepted') {
      this.#quickestRun = Math.min(this.#quickestRun, took);
    }
    return judged;
  }

  async #judge({ input, unusual }: Test, run?: Run): Promise<JudgedRun | undefined> {
    if (run === undefined) {
      return undefined;
    }
    if (run.ending.kind === 'unsupported') {
      this.#unsupported ??= run.ending.reason;
      return undefined;
    }

    const judged = await this.#unlessProblemFails(judgeRun(this.problem, { input, unusual, run }));
    if (judged?.verdict === 'accepted' && run.fault !== undefined) {
      this.#warning ??= run.fault;
      this.#harmlessLines.add(run.fault.line);
    }
    return judged;
  }

  /** A hash may overflow on purpose. It then does so on inputs whose answers are right, too. */
  #isHarmless({ verdict, run }: JudgedRun): boolean {
    return verdict === 'undefined behaviour' && this.#harmlessLines.has(run.fault?.line ?? null);
  }

  #unlessProblemFails<Value>(asking: Promise<Value>): Promise<Value | undefined> {
    return this.#unlessStopped(asking).catch((error: unknown) => {
      if (!(error instanceof ProblemFault)) {
        throw error;
      }
      this.#problemFault ??= error;
      return undefined;
    });
  }

  #unlessStopped<Value>(running: Promise<Value>): Promise<Value | undefined> {
    return running.catch((error: unknown) => {
      if (!this.options.signal?.aborted) {
        throw error;
      }
      return undefined;
    });
  }

  async #run(input: Uint8Array, limit: TimeLimit): Promise<Run> {
    const { signal } = this.options;
    signal?.throwIfAborted();
    return limit === 'stretched'
      ? runStretched(this.runner, input, { seconds: this.problem.limits.seconds, signal })
      : this.runner.run(input, { seconds: limit, signal });
  }

  async #failureOn(test: Test, limit?: TimeLimit): Promise<JudgedRun | undefined> {
    const judged = await this.#attempt(test, limit);
    return judged && isFailure(judged.verdict) ? judged : undefined;
  }

  /** Shrinks a failure, and adds it to the findings. That is not counted as time spent searching. */
  async #keep(found: Counterexample): Promise<void> {
    const started = performance.now();
    // With more time, a time-out may turn into another failure.
    const failed = found.verdict === 'time-out' ? await this.#confirmTimeOut(found) : found;
    const smallest = failed && failed.verdict !== 'time-out' ? await this.#shrink(failed) : failed;
    this.#deadline += performance.now() - started;

    if (smallest !== undefined) {
      const { provenance, number, originalBytes } = found;
      const isUnproven = found.isUnproven && smallest.isUnproven;
      const doubt = smallest.doubt && (isUnproven ? smallest.doubt : `${smallest.doubt} ${PROVED}`);
      const shrunk = { ...smallest, provenance, number, originalBytes, doubt, isUnproven };
      this.#findings = withFinding(this.#findings, shrunk);
    }
  }

  #shrink(failed: JudgedRun): Promise<JudgedRun> {
    const { signal, onProgress } = this.options;
    return shrink(this.problem, failed, {
      ...SHRINK,
      signal,
      failureOn: (test) => this.#failureOn(test),
      onProgress: (smallest) => onProgress?.({ phase: 'shrinking', smallest }),
    });
  }

  /**
   * One slow run may be the machine's fault, or the runner's, so a time-out must happen again at the
   * stretched limit. The input is shrunk first, so that an endless loop needs only one such run.
   */
  async #confirmTimeOut(failed: JudgedRun): Promise<JudgedRun | undefined> {
    const { signal, onProgress } = this.options;
    onProgress?.({ phase: 'overdue', place: failed.run.fault });

    const shortLimit = Math.min(TIME_OUT_SHRINK.timeLimit, this.problem.limits.seconds);
    const shrunk = await shrink(this.problem, failed, {
      seconds: TIME_OUT_SHRINK.seconds,
      signal,
      failureOn: (test) => this.#failureOn(test, shortLimit),
    });
    const confirmed = await this.#failureOn(shrunk, 'stretched');
    this.#needsStretch ||= confirmed?.verdict !== 'time-out';
    if (shrunk === failed || (confirmed !== undefined && !isSlight(confirmed))) {
      return withAdvice(confirmed, SLOW_OR_ENDLESS);
    }

    // The shrunk input overran the short limit but not the full one. If the program was quick on
    // some other input, it is not just slow to start.
    const advice = this.#quickestRun < shortLimit ? TOO_SLOW : SLOW_OR_ENDLESS;
    return withAdvice(await this.#failureOn(failed, 'stretched'), advice);
  }

  async #diagnose(failed: Failed): Promise<Failed> {
    this.options.onProgress?.({ phase: 'diagnosing', failed });
    if (failed.found.verdict === 'memory fault') {
      return failed;
    }
    const runner: Runner = { run: (input) => this.#run(input, 'stretched') };
    // The evidence stands, even if naming the mistake fails or is stopped.
    const diagnosis = this.problem.diagnose?.(failed.found, runner);
    const mistake = await diagnosis?.catch(() => null);
    return mistake ? { ...failed, mistake } : failed;
  }
}

/** Rejects if the problem breaks down, or if the runner cannot start the program. */
export async function hunt(
  problem: Problem,
  runner: Runner,
  options: HuntOptions,
): Promise<HuntOutcome> {
  const state = new Hunt(problem, runner, options);
  if (options.retry !== undefined) {
    await state.retry(options.retry);
  }
  await state.search();
  return state.conclude();
}
