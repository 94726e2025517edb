// A class's programs, how far their grading has come, and which of them is open.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { LatestTask } from '../engine/latest-task.ts';
import type { BuildProgress, Sandbox } from '../engine/sandbox/sandbox.ts';
import {
  type Collection,
  collect,
  type Decode,
  type Entry,
  firstEntry,
  type Given,
  inLanes,
  isProgram,
  type Program,
  type Skipped,
} from '../engine/testing/grading.ts';
import type { Workspace } from '../shell/state/workspace.ts';
import { runTrial, type Tools } from './trial.ts';

export interface Row extends Entry {
  /** What is being done to it just now, if anything. */
  readonly activity?: BuildProgress | { readonly phase: 'running' };
}

/** It has no grade yet, and could still get one. */
export function isUnfinished({ outcome }: Row): boolean {
  return outcome.kind === 'stopped' || outcome.kind === 'download failed';
}

export class Grading {
  readonly #rows = signal<readonly Row[]>([]);
  readonly #savedRows = signal<readonly Row[]>([]);
  readonly #skipped = signal<readonly Skipped[]>([]);
  readonly #puzzle = signal('');
  readonly #refusal = signal<string | null>(null);
  readonly #isCollecting = signal(false);
  readonly #job = signal<AbortController | null>(null);
  readonly #opened = signal<number | null>(null);
  readonly #lastOpened = signal<number | null>(null);

  readonly rows: ReadonlySignal<readonly Row[]> = this.#rows;
  readonly skipped: ReadonlySignal<readonly Skipped[]> = this.#skipped;
  /** The alias of the judge whose rules the rows follow. */
  readonly puzzle: ReadonlySignal<string> = this.#puzzle;
  /** Why the last files were not taken. The class before them stays. */
  readonly refusal: ReadonlySignal<string | null> = this.#refusal;
  readonly isCollecting: ReadonlySignal<boolean> = this.#isCollecting;
  readonly isGrading = computed(() => this.#job.value !== null);
  /** The place of the row that is shown in full. */
  readonly opened: ReadonlySignal<number | null> = this.#opened;
  /** Where the user left the table, to be brought back to. */
  readonly lastOpened: ReadonlySignal<number | null> = this.#lastOpened;

  /** Grades are in no storage, so leaving the page loses those that are in no CSV. */
  readonly hasUnsavedGrades = computed(
    () => this.#rows.value !== this.#savedRows.value && !this.#rows.value.every(isUnfinished),
  );

  readonly #collecting = new LatestTask();

  constructor(
    private readonly workspace: Workspace,
    private readonly tools: Tools,
  ) {}

  /** Grades the programs among these files, in place of the class before. */
  take(given: readonly Given[]): Promise<void> {
    return this.#collecting.run(async (abort) => {
      batch(() => {
        this.#isCollecting.value = true;
        this.#refusal.value = null;
        this.#opened.value = null;
        this.#lastOpened.value = null;
      });

      const { client } = this.workspace.engine;
      const decode: Decode = (input) => client.call('decode', { input }, abort);
      const collected = await collect(given, decode);
      abort.throwIfAborted();

      this.#isCollecting.value = false;
      if (collected.ok) {
        await this.#begin(collected);
      } else {
        this.#refusal.value = collected.error.message;
      }
    });
  }

  /** Grades the same class afresh, by the rules of the judge that is chosen now. */
  gradeAgain(): Promise<void> {
    const handIns = this.#rows.value.map(({ handIn }) => handIn);
    return this.#begin({ handIns, skipped: this.#skipped.value });
  }

  /** Grades the rows that have no grade yet. */
  async resume(): Promise<void> {
    if (this.isGrading.value) {
      return;
    }
    const job = new AbortController();
    this.#job.value = job;

    const programs = this.#rows.value
      .filter(isUnfinished)
      .map(({ handIn }) => handIn)
      .filter(isProgram);
    const sandboxes = this.tools.lanes();
    await inLanes(
      programs,
      sandboxes.map((sandbox) => (program) => this.#grade(program, sandbox, job.signal)),
    );

    if (!job.signal.aborted) {
      this.#endJob();
    }
    // A compiler holds hundreds of megabytes.
    for (const sandbox of sandboxes) {
      sandbox.close();
    }
  }

  /** Keeps the grades so far. */
  stop(): void {
    this.#collecting.cancel();
    this.#isCollecting.value = false;
    this.#endJob();
  }

  markSaved(): void {
    this.#savedRows.value = this.#rows.value;
  }

  open(place: number): void {
    this.#lastOpened.value = place;
    this.#opened.value = place;
  }

  backToTable(): void {
    this.#opened.value = null;
  }

  #begin({ handIns, skipped }: Collection): Promise<void> {
    batch(() => {
      this.#endJob();
      this.#rows.value = handIns.map(firstEntry);
      this.#skipped.value = skipped;
      this.#puzzle.value = this.workspace.judge.alias.value;
    });
    return this.resume();
  }

  #endJob(): void {
    this.#job.value?.abort();
    batch(() => {
      this.#job.value = null;
      this.#rows.value = this.#rows.value.map(({ handIn, outcome }) => ({ handIn, outcome }));
    });
  }

  async #grade(
    program: Program,
    sandbox: Pick<Sandbox, 'build'>,
    abort: AbortSignal,
  ): Promise<void> {
    // A job that has ended may still be winding down, when the rows belong to the next.
    const update = (change: Partial<Row>): void => {
      if (!abort.aborted) {
        this.#rows.value = this.#rows.value.map((row) =>
          row.handIn === program ? { ...row, ...change } : row,
        );
      }
    };

    const puzzle = this.#puzzle.value;
    update({ activity: { phase: 'starting' } });
    const outcome = await runTrial(
      { ...this.tools, sandbox },
      program,
      { signal: abort, onProgress: (activity) => update({ activity }) },
      ({ tester, run }) => {
        update({ activity: { phase: 'running' } });
        return tester.examine(puzzle, run);
      },
    );
    update({ outcome, activity: undefined });
  }
}
