// One kind of test of the program in the editor: what it is doing, and what it last found.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { HuntProgress } from '../../../../wasm/judge/hunt.ts';
import type { Outcome } from '../../../../wasm/judge/outcome.ts';
import type { Limits, Problem } from '../../../../wasm/judge/problem.ts';
import type { Executable } from '../../../../wasm/judge/runner.ts';
import { toBytes } from '../../engine/api.ts';
import type { DebugContext, Preparation } from './context.ts';
import type { ProgramLanguage } from './language.ts';
import { Stepping, type Subject } from './steps/stepping.ts';
import { type ProgramUnderTest, type TestOptions, testProgram } from './testing.ts';

/** A search reports after every input, which is far more often than anyone can read. */
const PROGRESS_MS = 100;

export type Activity = Preparation | HuntProgress | { readonly phase: 'running' };

export interface TestResult extends ProgramUnderTest {
  readonly outcome: Outcome;
}

interface CheckSetting extends ProgramUnderTest {
  readonly problem: Problem;
  readonly runner: Executable;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: HuntProgress) => void;
  /** Ends the test with this outcome, for a check that goes on only to add a remark to it. */
  readonly finishEarly: (outcome: Outcome) => void;
}

export type Check = (setting: CheckSetting) => Promise<Outcome>;

/** Null if the result has no run to step through. */
function subjectOf(
  { outcome, source, language, rules }: TestResult,
  limits: Limits,
): Subject | null {
  if (!('evidence' in outcome) || language === 'java') {
    return null;
  }
  const { evidence } = outcome;
  const input = outcome.kind === 'failed' ? outcome.found.input : toBytes(evidence.input);
  return { code: { source, language, platform: limits.platform }, rules, limits, input, evidence };
}

export class Task {
  readonly steps: Stepping;
  readonly #activity = signal<Activity | null>(null);
  readonly #result = signal<TestResult | null>(null);

  /** Null while the test is not under way. */
  readonly activity: ReadonlySignal<Activity | null> = this.#activity;
  readonly result: ReadonlySignal<TestResult | null> = this.#result;
  readonly isBusy = computed(() => this.#activity.value !== null);

  /** True if the program or the rules have changed since the result. */
  readonly isOutdated = computed((): boolean => {
    const result = this.#result.value;
    const { program, rules } = this.context;
    return result?.source !== program.source.value || result.rules !== rules.value;
  });

  #job = new AbortController();
  #shownAt = 0;

  constructor(
    private readonly context: DebugContext,
    readonly language: ProgramLanguage,
  ) {
    this.steps = new Stepping(language);
  }

  /** Tests the program as it is now, in place of any test that is under way. */
  async start(check: Check): Promise<void> {
    this.clear();
    const job = this.#job;
    const { signal } = job;
    this.#activity.value = { phase: 'starting' };

    await this.language.settled(signal);
    const { context } = this;
    // A program that eats memory can end the tab before the next autosave.
    context.save();

    const language = this.language.current.value;
    let tested = { source: context.program.source.value, language, rules: context.rules.value };

    let limits: Limits | undefined;
    const onProgress = (activity: Activity): void => {
      if (job === this.#job && this.isBusy.peek()) {
        this.#show(activity, tested);
      }
    };
    const finish = (outcome: Outcome): void => {
      if (job === this.#job) {
        const result = { ...tested, outcome };
        this.#publish(null, result);
        this.steps.follow(limits ? subjectOf(result, limits) : null);
        if (!signal.aborted) {
          this.steps.recordIfFailed();
        }
      }
    };
    const sandbox: TestOptions['sandbox'] = {
      compile: async (code, options) => {
        const { language, compiled } = await this.language.compile(code, options);
        tested = { ...tested, language };
        return compiled;
      },
    };

    const options = { sandbox, context, signal, onProgress };
    const outcome = await testProgram(tested, options, (problem, runner) => {
      limits = problem.limits;
      onProgress({ phase: 'running' });
      const finishEarly = (early: Outcome): void => finish({ ...early, warnings: runner.warnings });
      return check({ ...tested, problem, runner, signal, onProgress, finishEarly });
    });
    finish(outcome);
  }

  /** Keeps whatever has been found by then. */
  stop(): void {
    this.#job.abort();
  }

  /** Stops, and leaves no result. */
  clear(): void {
    this.stop();
    this.#job = new AbortController();
    this.#publish(null, null);
    this.steps.follow(null);
  }

  #show(activity: Activity, tested: ProgramUnderTest): void {
    const isNewPhase = activity.phase !== this.#activity.peek()?.phase;
    if (isNewPhase || performance.now() > this.#shownAt + PROGRESS_MS) {
      this.#shownAt = performance.now();
      const found =
        activity.phase === 'diagnosing' ? { ...tested, outcome: activity.failed } : null;
      this.#publish(activity, found);
    }
  }

  #publish(activity: Activity | null, result: TestResult | null): void {
    batch(() => {
      this.#activity.value = activity;
      this.#result.value = result;
    });
  }
}
