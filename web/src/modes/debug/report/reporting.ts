// A student's report: the exam that a teacher would run, and a run on the student's own input.
// It follows the program and the input only while it is on show.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { examine, runOnce } from '../../../../../wasm/judge/exam.ts';
import type { Outcome } from '../../../../../wasm/judge/outcome.ts';
import { type Mistakes, type Result, toBytes } from '../../../engine/api.ts';
import { LatestTask } from '../../../engine/latest-task.ts';
import type { Debugging } from '../debugging.ts';
import type { PuzzleTab } from '../puzzle-context.tsx';
import { Task } from '../task.ts';

/** A half-typed input may send the program into a loop, so a run waits for a pause. */
const TYPING_PAUSE_MS = 400;

export interface OwnRun {
  readonly input: string;
  readonly outcome: Outcome;
  /** Which known mistakes the input would expose, or why that cannot be said. */
  readonly gotchas: Result<Mistakes>;
}

export class Reporting {
  readonly #ownRun = signal<OwnRun | null>(null);
  readonly #attempts = signal(0);

  readonly exam: Task;
  /** After an edit of the input, the last run stays until the next one has ended. */
  readonly ownRun: ReadonlySignal<OwnRun | null> = this.#ownRun;

  readonly isComplete = computed((): boolean => {
    const { input } = this.context.document;
    return this.exam.result.value !== null && this.#ownRun.value?.input === input.value;
  });

  readonly #singleRun: Task;
  readonly #latest = new LatestTask();

  constructor(
    private readonly context: PuzzleTab,
    private readonly debugging: Debugging,
    isShown: ReadonlySignal<boolean>,
  ) {
    this.exam = new Task(debugging.context, debugging.language);
    this.#singleRun = new Task(debugging.context, debugging.language);

    // This is a new object whenever the judge changes or Try again is pressed, so both effects rerun.
    const wanted = computed(
      () => isShown.value && { judge: context.judge.alias.value, attempt: this.#attempts.value },
    );

    effect(() => {
      this.#ownRun.value = null;
      if (wanted.value) {
        untracked(() => this.#startExam());
      }
      return () => this.exam.clear();
    });

    effect(() => {
      if (!wanted.value) {
        return undefined;
      }
      const input = context.document.input.value;
      const run = (): Promise<void> => this.#latest.run((abort) => this.#runOn(input, abort));
      const pause = setTimeout(run, TYPING_PAUSE_MS);
      return () => {
        clearTimeout(pause);
        this.#latest.cancel();
        this.#singleRun.clear();
      };
    });
  }

  tryAgain(): void {
    this.#attempts.value += 1;
  }

  #startExam(): Promise<void> {
    // The report must not pass a program that a search has just caught.
    return this.exam.start(({ problem, runner, rules, signal }) =>
      examine(problem, runner, { retry: this.debugging.lastFailures.of(rules), signal }),
    );
  }

  async #runOn(input: string, abort: AbortSignal): Promise<void> {
    const { engine, judge } = this.context;
    const [gotchas] = await Promise.all([
      engine.client.call('mistakes', { puzzle: judge.alias.value, input }, abort),
      this.#singleRun.start(({ problem, runner, signal }) =>
        runOnce(problem, runner, toBytes(input), { signal }),
      ),
    ]);

    abort.throwIfAborted();
    const result = this.#singleRun.result.value;
    this.#ownRun.value = result && { input, outcome: result.outcome, gotchas };
  }
}
