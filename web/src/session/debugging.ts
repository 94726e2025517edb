// Debug's state: the program's language, the test that is under way, and what the last one found.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Origin } from '../document/origin.ts';
import { type Language, randomSeed } from '../engine/api.ts';
import { LatestTask } from '../engine/latest-task.ts';
import type { BuildProgress } from '../engine/sandbox/sandbox.ts';
import type { Counterexample, HuntProgress, Outcome } from '../engine/testing/outcome.ts';
import type { Workspace } from '../shell/state/workspace.ts';
import { detectLanguage } from './source-code.ts';
import { runTrial, type Subject, type Tools, type Trial } from './trial.ts';

export type Activity = BuildProgress | HuntProgress | { readonly phase: 'running' | 'diagnosing' };

export interface Report extends Subject {
  readonly outcome: Outcome;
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
          if (language !== null) {
            this.#prepare();
          }
        }),
      );
    });
  }

  chooseLanguage(language: Language): void {
    this.#chosen.value = { language, origin: this.workspace.program.document.origin.value };
    this.#prepare();
  }

  /** The program as it is now. Its language may take a moment to tell. */
  async subject(abort: AbortSignal): Promise<Subject> {
    // Detection waits for as long as the page's engine cannot be fetched, but Stop must not.
    const stopped = new Promise((resolve) => abort.addEventListener('abort', resolve));
    await Promise.race([this.#detection, stopped]);

    const { program, judge } = this.workspace;
    return {
      source: program.source.value,
      language: this.language.value,
      puzzle: judge.alias.value,
    };
  }

  /** The last input that a search found, under this judge's rules. */
  lastFailure(puzzle: string): Counterexample | undefined {
    return this.#lastFailures.get(puzzle);
  }

  findBug(): Promise<void> {
    this.#lastTest = () => this.findBug();
    return this.#test(async ({ tester, run }, subject) => {
      const { puzzle } = subject;
      const { seconds } = this.tools;
      const search = { puzzle, seed: randomSeed(), seconds, retry: this.lastFailure(puzzle) };
      const outcome = await tester.hunt(search, run, (progress) => this.#show(progress));
      if (outcome.kind !== 'failed') {
        return outcome;
      }

      this.#lastFailures.set(puzzle, outcome.found);
      batch(() => {
        this.#activity.value = { phase: 'diagnosing' };
        this.#report.value = { ...subject, outcome };
      });
      // The evidence stands, even if the mistake cannot be named.
      const mistake = await tester.diagnose(puzzle, outcome.found, run).catch(() => undefined);
      return { ...outcome, mistake };
    });
  }

  runOnInput(): Promise<void> {
    this.#lastTest = () => this.runOnInput();
    const input = this.workspace.document.input.value;
    return this.#test(({ tester, run }, { puzzle }) => {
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

  /** A compiler is a large download, so it waits for source that the user has entered or changed. */
  #prepare(): void {
    const { document } = this.workspace.program;
    const language = this.language.value;
    if (language !== 'java' && (document.edited || document.origin.value.savedAtOnce)) {
      this.tools.sandbox.prepare(language);
    }
  }

  /** Progress from another thread may arrive after its test has ended. */
  #show(activity: Activity): void {
    if (this.#activity.value !== null && this.#report.value === null) {
      this.#activity.value = activity;
    }
  }

  async #test(test: (trial: Trial, subject: Subject) => Promise<Outcome>): Promise<void> {
    if (this.#activity.value !== null) {
      return;
    }
    this.#stop = new AbortController();
    batch(() => {
      this.#activity.value = { phase: 'starting' };
      this.#report.value = null;
    });

    const { signal } = this.#stop;
    const subject = await this.subject(signal);
    const options = { signal, onProgress: (progress: BuildProgress) => this.#show(progress) };
    const outcome = await runTrial(this.tools, subject, options, (trial) => test(trial, subject));
    // If one download has failed, another may still be under way.
    this.stop();

    batch(() => {
      this.#activity.value = null;
      this.#report.value = subject.language === 'java' ? null : { ...subject, outcome };
    });
  }
}
