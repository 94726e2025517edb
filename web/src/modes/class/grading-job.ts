// One stretch of grading: it tests some of a class's rows, and stores each result as it comes.
import type { Signal } from '@preact/signals';
import { inParallel, testedRow } from '../../../../wasm/judge/class/grade.ts';
import { isReadable, type SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import { examineForScore } from '../../../../wasm/judge/exam.ts';
import type { Outcome } from '../../../../wasm/judge/outcome.ts';
import type { Sandbox } from '../../engine/sandbox/sandbox.ts';
import type { DebugContext, DebugTools } from '../debug/context.ts';
import { testProgram } from '../debug/testing.ts';
import { type ClassHeading, storedResult } from './class-format.ts';
import { type LiveRow, withChange } from './rows.ts';
import type { SavedClasses } from './saved-classes.ts';

export class GradingJob {
  readonly #stop = new AbortController();

  constructor(
    private readonly context: DebugContext,
    private readonly saved: SavedClasses,
    private readonly heading: ClassHeading,
    private readonly rows: Signal<readonly LiveRow[]>,
  ) {}

  /** A row that was interrupted goes last, and alone, so that no other shares its blame again. */
  async run(places: readonly number[], tools: DebugTools): Promise<void> {
    const sandboxes = tools.newSandboxes();
    const workers = sandboxes.map((sandbox) => (place: number) => this.#grade(place, sandbox));
    const rows = this.rows.value;
    const fresh = places.filter((place) => rows[place]?.interruptions === 0);
    const interrupted = places.filter((place) => rows[place]?.interruptions !== 0);
    await inParallel(fresh, workers);
    await inParallel(interrupted, workers.slice(0, 1));

    // A compiler holds hundreds of megabytes.
    for (const sandbox of sandboxes) {
      sandbox.close();
    }
  }

  /** A test that is stopped does not count as interrupted. */
  end(): void {
    this.#stop.abort();
    for (const [place, { activity, interruptions }] of this.rows.value.entries()) {
      if (activity !== undefined) {
        this.saved.saveProgress(this.heading.id, place, { interruptions });
      }
    }
    this.rows.value = this.rows.value.map((row) => ({ ...row, activity: undefined }));
  }

  async #grade(place: number, sandbox: Pick<Sandbox, 'compile'>): Promise<void> {
    const { context, saved, heading, rows } = this;
    const { signal } = this.#stop;
    const row = rows.value[place];
    if (signal.aborted || row === undefined || !isReadable(row.submission)) {
      return;
    }
    const { submission, interruptions } = row;

    // A stopped job may still report, and by then the rows may belong to another class.
    const update = (change: Partial<LiveRow>): void => {
      if (!signal.aborted) {
        rows.value = withChange(rows.value, place, change);
      }
    };

    update({ activity: { phase: 'starting' } });
    // A page that dies can write nothing, so the test counts as interrupted until it has ended.
    await saved.saveProgress(heading.id, place, { interruptions: interruptions + 1 });

    const test = (program: SourceFile): Promise<Outcome> =>
      testProgram(
        { ...program, rules: heading.judge },
        { sandbox, context, signal, onProgress: (activity) => update({ activity }) },
        (problem, runner) => {
          update({ activity: { phase: 'running' } });
          return examineForScore(problem, runner, { signal });
        },
      );
    const tested = await testedRow(submission, test);

    // The grade is stored before it is shown, so whatever has been seen outlives the page.
    if (!signal.aborted) {
      const result = storedResult(tested.outcome);
      const { language } = tested.submission;
      await saved.saveProgress(heading.id, place, { result, interruptions, language });
      update({ ...tested, activity: undefined });
    }
  }
}
