// A class's programs, how far their grading has come, and which of them is open.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { FileTree } from '../../../../wasm/judge/class/files.ts';
import { firstRow, inParallel, type Row } from '../../../../wasm/judge/class/grade.ts';
import {
  type Collection,
  collect,
  type Decode,
  isReadable,
  type RejectedFile,
  type SourceFile,
} from '../../../../wasm/judge/class/submissions.ts';
import { examine } from '../../../../wasm/judge/exam.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import type { Sandbox } from '../../engine/sandbox/sandbox.ts';
import type { DebugContext, DebugTools } from '../debug/context.ts';
import type { Activity } from '../debug/task.ts';
import { testProgram } from '../debug/testing.ts';

export interface LiveRow extends Row {
  /** What is being done to it just now, if anything. */
  readonly activity?: Activity;
}

/** It has no grade yet, and could still get one. */
export function isUnfinished({ outcome }: LiveRow): boolean {
  return outcome.kind === 'stopped' || outcome.kind === 'download failed';
}

export class Grading {
  readonly #rows = signal<readonly LiveRow[]>([]);
  readonly #savedRows = signal<readonly LiveRow[]>([]);
  readonly #skipped = signal<readonly RejectedFile[]>([]);
  readonly #puzzle = signal('');
  readonly #refusal = signal<string | null>(null);
  readonly #isCollecting = signal(false);
  readonly #job = signal<AbortController | null>(null);
  readonly #opened = signal<number | null>(null);
  readonly #lastOpened = signal<number | null>(null);

  readonly rows: ReadonlySignal<readonly LiveRow[]> = this.#rows;
  readonly skipped: ReadonlySignal<readonly RejectedFile[]> = this.#skipped;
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
    private readonly context: Pick<DebugContext, 'engine' | 'judge'>,
    private readonly tools: DebugTools,
  ) {}

  /** Grades the programs among these files, in place of the class before. */
  take(trees: readonly FileTree[]): Promise<void> {
    return this.#collecting.run(async (abort) => {
      batch(() => {
        this.#isCollecting.value = true;
        this.#refusal.value = null;
        this.#opened.value = null;
        this.#lastOpened.value = null;
      });

      const { client } = this.context.engine;
      const decode: Decode = (input) => client.call('decode', { input }, abort);
      const collected = await collect(trees, decode);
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
    const submissions = this.#rows.value.map(({ submission }) => submission);
    return this.#begin({ submissions, skipped: this.#skipped.value });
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
      .map(({ submission }) => submission)
      .filter(isReadable);
    const sandboxes = this.tools.newSandboxes();
    await inParallel(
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

  #begin({ submissions, skipped }: Collection): Promise<void> {
    batch(() => {
      this.#endJob();
      this.#rows.value = submissions.map(firstRow);
      this.#skipped.value = skipped;
      this.#puzzle.value = this.context.judge.alias.value;
    });
    return this.resume();
  }

  #endJob(): void {
    this.#job.value?.abort();
    batch(() => {
      this.#job.value = null;
      this.#rows.value = this.#rows.value.map(({ submission, outcome }) => ({
        submission,
        outcome,
      }));
    });
  }

  async #grade(
    program: SourceFile,
    sandbox: Pick<Sandbox, 'compile'>,
    abort: AbortSignal,
  ): Promise<void> {
    // A stopped job may still report, and by then the rows may belong to another class.
    const update = (change: Partial<LiveRow>): void => {
      if (!abort.aborted) {
        this.#rows.value = this.#rows.value.map((row) =>
          row.submission === program ? { ...row, ...change } : row,
        );
      }
    };

    const puzzle = this.#puzzle.value;
    update({ activity: { phase: 'starting' } });
    const { client } = this.context.engine;
    const outcome = await testProgram(
      { ...program, puzzle },
      { sandbox, client, signal: abort, onProgress: (activity) => update({ activity }) },
      (problem, runner) => {
        update({ activity: { phase: 'running' } });
        return examine(problem, runner, { signal: abort });
      },
    );
    update({ outcome, activity: undefined });
  }
}
