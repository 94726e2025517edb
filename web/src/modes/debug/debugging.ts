// The state of Debug's main view: Find my bug, and Run. Each keeps its own result.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { runOnce } from '../../../../wasm/judge/exam.ts';
import type { Counterexample } from '../../../../wasm/judge/findings.ts';
import { hunt } from '../../../../wasm/judge/hunt.ts';
import { randomSeed, toBytes } from '../../engine/api.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import type { DebugContext, DebugTools } from './context.ts';
import { ProgramLanguage } from './language.ts';
import { RunInput } from './run-input.ts';
import { type Check, Task } from './task.ts';

export class Debugging {
  readonly language: ProgramLanguage;
  readonly search: Task;
  readonly singleRun: Task;
  readonly runInput: RunInput;

  readonly #latest = signal<Task | null>(null);
  /** The task that was started last. The editor marks the lines that its result points at. */
  readonly latest: ReadonlySignal<Task | null> = this.#latest;

  /** False if this page has no runtime for the program's language. */
  readonly canRun = computed(() => RUNTIMES_AVAILABLE && this.language.current.value !== 'java');
  readonly canStart = computed((): boolean => {
    const isBlank = this.context.program.source.value.trim() === '';
    return this.canRun.value && !isBlank && !this.#latest.value?.isBusy.value;
  });

  /** By the judge's alias. */
  readonly #lastFailures = new Map<string, Counterexample>();

  constructor(
    private readonly context: DebugContext,
    private readonly tools: DebugTools,
  ) {
    this.language = new ProgramLanguage(context, tools.sandbox);
    this.search = new Task(context, this.language, tools.sandbox);
    this.singleRun = new Task(context, this.language, tools.sandbox);
    this.runInput = new RunInput(context, tools.store);
  }

  /** The last input that a search found, under this judge's rules. */
  lastFailure(puzzle: string): Counterexample | undefined {
    return this.#lastFailures.get(puzzle);
  }

  findBug(): Promise<void> {
    return this.#start(this.search, ({ problem, runner, puzzle, signal, onProgress }) =>
      hunt(problem, runner, {
        seed: randomSeed(),
        seconds: this.tools.searchSeconds,
        retry: this.lastFailure(puzzle),
        signal,
        onProgress: (progress) => {
          if (progress.phase === 'diagnosing') {
            this.#lastFailures.set(puzzle, progress.failed.found);
            this.runInput.replace(progress.failed.evidence.input);
          }
          onProgress(progress);
        },
      }),
    );
  }

  run(): Promise<void> {
    const input = toBytes(this.runInput.input.value);
    return this.#start(this.singleRun, ({ problem, runner, signal }) =>
      runOnce(problem, runner, input, signal),
    );
  }

  stop(): void {
    this.#latest.value?.stop();
  }

  async #start(task: Task, test: Check): Promise<void> {
    if (this.canStart.value) {
      this.#latest.value = task;
      await task.start(test);
    }
  }
}
