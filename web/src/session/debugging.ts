// Debug's state: the program's language, the test that is under way, and what the last one found.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Origin } from '../document/origin.ts';
import { type Language, randomSeed } from '../engine/api.ts';
import { LatestTask } from '../engine/latest-task.ts';
import {
  type BuildProgress,
  DownloadError,
  type RunnableLanguage,
  type Sandbox,
} from '../engine/sandbox/sandbox.ts';
import {
  type Counterexample,
  type HuntProgress,
  NONE_TRIED,
  type Outcome,
} from '../engine/testing/outcome.ts';
import type { RemoteTester } from '../engine/testing/remote-tester.ts';
import type { RunProgram } from '../engine/testing/tester.ts';
import { detectLanguage } from './source-code.ts';
import type { Workspace } from './workspace.ts';

/** What all tabs share, since it is slow to load. */
export interface Tools {
  readonly sandbox: Pick<Sandbox, 'build'>;
  tester(): Promise<RemoteTester>;
  /** How long to search for a failing input. */
  readonly seconds: number;
}

export type Activity = BuildProgress | HuntProgress | { readonly phase: 'running' | 'diagnosing' };

export interface Report {
  readonly outcome: Outcome;
  readonly source: string;
  /** The judge's alias. */
  readonly puzzle: string;
}

interface Trial {
  readonly tester: RemoteTester;
  readonly run: RunProgram;
  readonly puzzle: string;
  readonly source: string;
}

export class Debugging {
  readonly #detected = signal<Language>('c++');
  readonly #chosen = signal<{ language: Language; origin: Origin } | null>(null);
  readonly #activity = signal<Activity | null>(null);
  readonly #report = signal<Report | null>(null);

  /** Null while no test is under way. */
  readonly activity: ReadonlySignal<Activity | null> = this.#activity;
  readonly report: ReadonlySignal<Report | null> = this.#report;

  /** The user's choice holds until the whole program is replaced. */
  readonly language = computed((): Language => {
    const chosen = this.#chosen.value;
    const { origin } = this.workspace.program.document;
    return chosen?.origin === origin.value ? chosen.language : this.#detected.value;
  });

  /** True if the program or the judge has changed since the report. */
  readonly isOutdated = computed((): boolean => {
    const report = this.#report.value;
    const { program, judge } = this.workspace;
    return report?.source !== program.source.value || report.puzzle !== judge.alias.value;
  });

  readonly #detecting = new LatestTask();
  readonly #lastFailures = new Map<string, Counterexample>();
  #detection = Promise.resolve();
  #stop = new AbortController();
  #lastTest = (): Promise<void> => this.findBug();

  constructor(
    private readonly workspace: Workspace,
    private readonly tools: Tools,
  ) {
    effect(() => {
      const source = workspace.program.source.value;
      this.#detection = untracked(() =>
        this.#detecting.run(async (abort) => {
          const language = await detectLanguage(workspace.engine.client, source, abort);
          // Halfway through an edit, a program may look like no language at all.
          this.#detected.value = language ?? this.#detected.value;
        }),
      );
    });
  }

  chooseLanguage(language: Language): void {
    this.#chosen.value = { language, origin: this.workspace.program.document.origin.value };
  }

  findBug(): Promise<void> {
    this.#lastTest = () => this.findBug();
    return this.#test(async ({ tester, run, puzzle, source }) => {
      const { seconds } = this.tools;
      const search = { puzzle, seed: randomSeed(), seconds, retry: this.#lastFailures.get(puzzle) };
      const outcome = await tester.hunt(search, run, (progress) => this.#show(progress));
      if (outcome.kind !== 'failed') {
        return outcome;
      }

      this.#lastFailures.set(puzzle, outcome.found);
      batch(() => {
        this.#activity.value = { phase: 'diagnosing' };
        this.#report.value = { outcome, source, puzzle };
      });
      // The evidence stands, even if the mistake cannot be named.
      const mistake = await tester.diagnose(puzzle, outcome.found, run).catch(() => undefined);
      return { ...outcome, mistake };
    });
  }

  runOnInput(): Promise<void> {
    this.#lastTest = () => this.runOnInput();
    const input = this.workspace.document.input.value;
    return this.#test(({ tester, run, puzzle }) => {
      this.#show({ phase: 'running' });
      return tester.runOnce(puzzle, input, run);
    });
  }

  tryAgain(): Promise<void> {
    return this.#lastTest();
  }

  /** Keeps whatever has been found by then. */
  stop(): void {
    this.#stop.abort();
  }

  /** Progress from another thread may arrive after its test has ended. */
  #show(activity: Activity): void {
    if (this.#activity.value !== null && this.#report.value === null) {
      this.#activity.value = activity;
    }
  }

  async #test(use: (trial: Trial) => Promise<Outcome>): Promise<void> {
    if (this.#activity.value !== null) {
      return;
    }
    this.#stop = new AbortController();
    batch(() => {
      this.#activity.value = { phase: 'starting' };
      this.#report.value = null;
    });

    // Detection waits for as long as the page's engine cannot be fetched, but Stop must not.
    const stopped = new Promise((resolve) => this.#stop.signal.addEventListener('abort', resolve));
    await Promise.race([this.#detection, stopped]);
    const language = this.language.value;
    const source = this.workspace.program.source.value;
    const puzzle = this.workspace.judge.alias.value;
    const outcome = language === 'java' ? null : await this.#outcome(language, source, puzzle, use);

    batch(() => {
      this.#activity.value = null;
      this.#report.value = outcome && { outcome, source, puzzle };
    });
  }

  async #outcome(
    language: RunnableLanguage,
    source: string,
    puzzle: string,
    use: (trial: Trial) => Promise<Outcome>,
  ): Promise<Outcome> {
    const { signal } = this.#stop;
    const onProgress = (progress: BuildProgress): void => this.#show(progress);

    try {
      signal.throwIfAborted();
      const [tester, built] = await Promise.all([
        this.tools.tester(),
        this.tools.sandbox.build(language, source, { signal, onProgress }),
      ]);
      if (!built.ok) {
        return { kind: 'compile error', errors: built.errors, log: built.log };
      }

      const run: RunProgram = async (input, timeLimit) => {
        try {
          signal.throwIfAborted();
          return await built.runner.run(input, timeLimit);
        } catch (error) {
          if (signal.aborted) {
            return null;
          }
          throw error;
        }
      };
      return await use({ tester, run, puzzle, source });
    } catch (error) {
      if (signal.aborted) {
        return { kind: 'stopped', tried: NONE_TRIED };
      }
      // The other half of the loading may still be under way.
      this.stop();
      return error instanceof DownloadError
        ? { kind: 'download failed' }
        : { kind: 'broke down', reason: error instanceof Error ? error.message : String(error) };
    }
  }
}
