// The state of Debug's main view: Find my bug, and Run. Each keeps its own result.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { runOnce } from '../../../../wasm/judge/exam.ts';
import { hunt } from '../../../../wasm/judge/hunt.ts';
import { randomSeed, toBytes } from '../../engine/api.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import type { DebugContext, DebugTools, LinkedStep } from './context.ts';
import { ProgramLanguage } from './language.ts';
import { LastFailures } from './last-failures.ts';
import { RunInput } from './run-input.ts';
import type { Stepping } from './steps/stepping.ts';
import { type Check, Task } from './task.ts';

export class Debugging {
  readonly search: Task;
  readonly singleRun: Task;
  readonly runInput: RunInput;
  readonly lastFailures: LastFailures;
  readonly #allSteps: readonly Stepping[];
  readonly openSteps = computed(() => this.#allSteps.find(({ isOpen }) => isOpen.value));

  readonly #latest = signal<Task | null>(null);
  /** The task that was started last. The editor marks the lines that its result points at. */
  readonly latest: ReadonlySignal<Task | null> = this.#latest;

  /** The link whose step the user has gone to, or has passed over by starting a test. */
  readonly #usedLink = signal<LinkedStep | null>(null);
  readonly linkedStep = computed((): LinkedStep | null => {
    const linked = this.context.linkedStep.value;
    return linked === this.#usedLink.value || !this.canRun.value ? null : linked;
  });

  /** False if this page has no runtime for the program's language. */
  readonly canRun = computed(() => RUNTIMES_AVAILABLE && this.language.current.value !== 'java');
  readonly canStart = computed((): boolean => {
    const isBlank = this.context.program.source.value.trim() === '';
    return this.canRun.value && !isBlank && !this.#latest.value?.isBusy.value;
  });

  constructor(
    readonly context: DebugContext,
    private readonly tools: DebugTools,
    readonly language = new ProgramLanguage(context.program, context.client, tools.sandbox),
  ) {
    this.search = new Task(context, this.language);
    this.singleRun = new Task(context, this.language);
    this.runInput = new RunInput(context, tools.store);
    this.lastFailures = new LastFailures(context.program);

    // The page has room for one run's steps.
    const [found, ran] = [this.search.steps, this.singleRun.steps];
    this.#allSteps = [found, ran];
    found.isOpen.subscribe((isOpen) => isOpen && ran.close());
    ran.isOpen.subscribe((isOpen) => isOpen && found.close());
  }

  findBug(): Promise<void> {
    // The editor may hold another program by the time that this one is compiled.
    const rules = this.context.rules.value;
    const retry = this.lastFailures.of(rules);
    const record = this.lastFailures.recorder(rules);

    return this.#start(this.search, async ({ problem, runner, signal, ...task }) => {
      const outcome = await hunt(problem, runner, {
        seed: randomSeed(),
        seconds: this.tools.searchSeconds,
        retry,
        signal,
        onProgress: (progress) => {
          if (progress.phase === 'diagnosing') {
            record(progress.failed.found);
            this.runInput.replace(progress.failed.evidence.input);
          }
          task.onProgress(progress);
        },
      });
      if (outcome.kind !== 'passed') {
        return outcome;
      }

      // The pass is shown first, and stands even if this check cannot be made.
      task.finishEarly(outcome);
      return { ...outcome, newerFeature: await runner.newerFeature?.().catch(() => undefined) };
    });
  }

  run(): Promise<void> {
    const input = toBytes(this.runInput.input.value);
    return this.#start(this.singleRun, ({ problem, runner, signal, onProgress }) =>
      runOnce(problem, runner, input, { signal, onProgress }),
    );
  }

  async goToLinkedStep(): Promise<void> {
    const linked = this.linkedStep.value;
    if (linked !== null) {
      this.runInput.replace(linked.input);
      await this.run();
      await this.singleRun.steps.open(linked.step);
    }
  }

  stop(): void {
    this.#latest.value?.stop();
  }

  async #start(task: Task, test: Check): Promise<void> {
    if (this.canStart.value) {
      for (const steps of this.#allSteps) {
        steps.giveWay();
      }
      this.#usedLink.value = this.context.linkedStep.value;
      this.#latest.value = task;
      await task.start(test);
    }
  }
}
