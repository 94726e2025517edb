// A student's report: the test that a teacher would run, and a run on the student's own input.
// It follows the program and the input only while it is on show.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Mistakes, Result } from '../engine/api.ts';
import { LatestTask } from '../engine/latest-task.ts';
import type { Outcome } from '../engine/testing/outcome.ts';
import type { Workspace } from '../shell/state/workspace.ts';
import type { Activity, Debugging, Report } from './debugging.ts';
import { runTrial, type Tools } from './trial.ts';

/** A half-typed input may send the program into a loop, so a run waits for a pause. */
const TYPING_PAUSE_MS = 400;

export interface OwnRun {
  readonly input: string;
  readonly outcome: Outcome;
  /** Which known mistakes the input would expose, or why that cannot be said. */
  readonly gotchas: Result<Mistakes>;
}

export class Reporting {
  readonly #activity = signal<Activity>({ phase: 'starting' });
  readonly #test = signal<Report | null>(null);
  readonly #ownRun = signal<OwnRun | null>(null);
  readonly #attempts = signal(0);

  /** What the test is doing, while there is no `test`. */
  readonly activity: ReadonlySignal<Activity> = this.#activity;
  readonly test: ReadonlySignal<Report | null> = this.#test;
  /** After an edit of the input, the last run stays until the next one has ended. */
  readonly ownRun: ReadonlySignal<OwnRun | null> = this.#ownRun;

  readonly isComplete = computed((): boolean => {
    const { input } = this.workspace.document;
    return this.#test.value !== null && this.#ownRun.value?.input === input.value;
  });

  readonly #testing = new LatestTask();
  readonly #running = new LatestTask();

  constructor(
    private readonly workspace: Workspace,
    private readonly debugging: Debugging,
    isShown: ReadonlySignal<boolean>,
    private readonly tools: Tools,
  ) {
    // Each new object asks for a new report.
    const wanted = computed(
      () => isShown.value && { judge: workspace.judge.alias.value, attempt: this.#attempts.value },
    );

    effect(() => {
      this.#test.value = null;
      this.#ownRun.value = null;
      if (wanted.value) {
        untracked(() => this.#testing.run((abort) => this.#runTest(abort)));
      }
      return () => this.#testing.cancel();
    });

    effect(() => {
      if (!wanted.value) {
        return undefined;
      }
      const input = workspace.document.input.value;
      const run = (): Promise<void> => this.#running.run((abort) => this.#runOn(input, abort));
      const pause = setTimeout(run, TYPING_PAUSE_MS);
      return () => {
        clearTimeout(pause);
        this.#running.cancel();
      };
    });
  }

  tryAgain(): void {
    this.#attempts.value += 1;
  }

  async #runTest(abort: AbortSignal): Promise<void> {
    const show = (activity: Activity): void => {
      this.#activity.value = activity;
    };
    show({ phase: 'starting' });

    const subject = await this.debugging.subject(abort);
    // The report must not pass a program that a search has just caught.
    const retry = this.debugging.lastFailure(subject.puzzle);
    const options = { signal: abort, onProgress: show };
    const outcome = await runTrial(this.tools, subject, options, ({ tester, run }) => {
      show({ phase: 'running' });
      return tester.examine(subject.puzzle, run, retry);
    });

    abort.throwIfAborted();
    this.#test.value = { ...subject, outcome };
  }

  async #runOn(input: string, abort: AbortSignal): Promise<void> {
    const subject = await this.debugging.subject(abort);
    const { puzzle } = subject;
    const options = { signal: abort, onProgress: () => {} };
    const [outcome, gotchas] = await Promise.all([
      runTrial(this.tools, subject, options, ({ tester, run }) =>
        tester.runOnce(puzzle, input, run),
      ),
      this.workspace.engine.client.call('mistakes', { puzzle, input }, abort),
    ]);

    abort.throwIfAborted();
    this.#ownRun.value = { input, outcome, gotchas };
  }
}
