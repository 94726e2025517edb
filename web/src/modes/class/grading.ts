// The class on show: its programs, how far their grading has come, and which of them is open.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Addition, additionTo } from '../../../../wasm/judge/class/adding.ts';
import { collect } from '../../../../wasm/judge/class/collect.ts';
import type { FileTree } from '../../../../wasm/judge/class/files.ts';
import type { Collection, Decode, Detect } from '../../../../wasm/judge/class/submissions.ts';
import { newDraftId } from '../../document/drafts.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import type { DebugContext, DebugTools } from '../debug/context.ts';
import {
  CLASS_VERSION,
  type ClassHeading,
  type Review,
  type StoredClass,
  storedProgram,
} from './class-format.ts';
import { classChanges } from './class-store.ts';
import { GradingJob } from './grading-job.ts';
import {
  isUnfinished,
  isWaiting,
  type LiveRow,
  newRow,
  rowOf,
  rowsWith,
  withChange,
} from './rows.ts';
import { SavedClasses } from './saved-classes.ts';

/** The programs among some files, under the name of the first. */
export interface Arrival extends Collection {
  readonly name: string;
}

function nameOf([first, ...rest]: readonly FileTree[]): string {
  const name = first?.name ?? '';
  return rest.length === 0 ? name : `${name} and ${rest.length} more`;
}

export class Grading {
  readonly #heading = signal<ClassHeading | null>(null);
  readonly #rows = signal<readonly LiveRow[]>([]);
  readonly #rowsInCsv = signal<readonly LiveRow[]>([]);
  readonly #refusal = signal<string | null>(null);
  readonly #arrival = signal<Arrival | null>(null);
  readonly #hasLooked = signal(false);
  readonly #isCollecting = signal(false);
  readonly #job = signal<GradingJob | null>(null);
  readonly #opened = signal<number | null>(null);
  readonly #lastOpened = signal<number | null>(null);

  readonly saved: SavedClasses;
  readonly heading: ReadonlySignal<ClassHeading | null> = this.#heading;
  readonly allRows: ReadonlySignal<readonly LiveRow[]> = this.#rows;
  /** Those that count. Each has the same place here as among all the rows. */
  readonly rows = computed(() => this.#rows.value.filter(({ isReplaced }) => !isReplaced));
  /** Files that wait to hear whether they belong to the class on show. */
  readonly arrival: ReadonlySignal<Arrival | null> = this.#arrival;
  readonly skipped = computed(() => this.#heading.value?.skipped ?? []);
  /** The rules that the rows follow. */
  readonly rules = computed(() => this.#heading.value?.judge ?? '');
  /** Why the last files were not taken. The class before them stays. */
  readonly refusal: ReadonlySignal<string | null> = this.#refusal;
  /** False until it is known whether there is a stored class to show. */
  readonly hasLooked: ReadonlySignal<boolean> = this.#hasLooked;
  readonly isCollecting: ReadonlySignal<boolean> = this.#isCollecting;
  readonly isGrading = computed(() => this.#job.value !== null);
  /** The place of the row that is shown in full. */
  readonly opened: ReadonlySignal<number | null> = this.#opened;
  /** Where the user left the table, to be brought back to. */
  readonly lastOpened: ReadonlySignal<number | null> = this.#lastOpened;

  /** True if storage has refused some of the class on show. */
  readonly isUnsaved = computed((): boolean =>
    this.saved.unsaved.value.has(this.#heading.value?.id ?? ''),
  );

  /** Leaving the page would lose grades that are neither in storage nor in a CSV. */
  readonly hasUnsavedGrades = computed((): boolean => {
    const rows = this.#rows.value;
    return this.isUnsaved.value && rows !== this.#rowsInCsv.value && !rows.every(isUnfinished);
  });

  readonly #collecting = new LatestTask();

  constructor(
    private readonly context: DebugContext,
    private readonly tools: DebugTools,
  ) {
    this.saved = new SavedClasses(context.id);
    context.rules.subscribe(() => {
      if (this.isGrading.peek() && !context.hasRules(this.rules.peek())) {
        this.#endJob();
      }
    });
    addEventListener('focus', () => this.takeStored());
    addEventListener('beforeunload', (event) => {
      if (this.hasUnsavedGrades.value) {
        event.preventDefault();
      }
    });
  }

  /** Follows storage for as long as the class view is on show. */
  catchUpWhile(isShown: ReadonlySignal<boolean>): void {
    // The single HTML file cannot grade, so it has no use for a stored class.
    computed(() => RUNTIMES_AVAILABLE && isShown.value && classChanges.value).subscribe(
      (changes) => changes !== false && this.catchUp(),
    );
  }

  /** Lists the stored classes, and shows one if none is on show. */
  async catchUp(): Promise<void> {
    await this.saved.refresh();
    const last = this.saved.lastShown;
    if (last !== undefined && this.#heading.value === null) {
      await this.showSaved(last.id);
    }
    this.#hasLooked.value = true;
  }

  /** Runs nothing. A class that comes on show while this one is read keeps its place. */
  async showSaved(id: string): Promise<void> {
    const before = this.#heading.value?.id;
    const stored = await this.saved.read(id);
    if (stored === undefined) {
      // Another tab has deleted it.
      await this.saved.refresh();
    } else if (this.#heading.value?.id === before) {
      this.#showStored(stored);
    }
  }

  /** Takes what another tab has stored. A review that is edited here meanwhile stays. */
  async takeStored(): Promise<void> {
    const heading = this.#heading.value;
    const before = this.#rows.value;
    const stored = heading && (await this.saved.readLatest(heading));
    if (!stored || heading !== this.#heading.value || this.isUnsaved.value) {
      return;
    }
    if (stored.id !== heading.id) {
      this.#showStored(stored);
      return;
    }

    this.#rows.value = this.#rows.value.map((row, place) => {
      const program = stored.programs[place];
      const review = row.review === before[place]?.review ? program?.review : row.review;
      const isGradedThere = program?.result && isUnfinished(row) && row.activity === undefined;
      return { ...(isGradedThere ? rowOf(program) : row), review };
    });
    if (stored.name !== heading.name) {
      this.#heading.value = { ...heading, name: stored.name };
      await this.saved.refresh();
    }
  }

  /** Grades the programs among these files, unless a class is on show that they may belong to. */
  take(trees: readonly FileTree[]): Promise<void> {
    return this.#collecting.run(async (abort) => {
      batch(() => {
        this.#isCollecting.value = true;
        this.#refusal.value = null;
        this.#opened.value = null;
      });

      const { client } = this.context;
      const decode: Decode = (input) => client.call('decode', { input }, abort);
      const detect: Detect = (input) => client.call('detect', { input }, abort);
      const collected = await collect(trees, decode, detect);
      await this.catchUp();
      abort.throwIfAborted();

      this.#isCollecting.value = false;
      if (!collected.ok) {
        this.#refusal.value = collected.error.message;
      } else if (this.#heading.value === null) {
        await this.begin({ ...collected, name: nameOf(trees) });
      } else {
        this.#arrival.value = { ...collected, name: nameOf(trees) };
      }
    });
  }

  /** The class before stays in storage. */
  begin(arrival: Arrival): Promise<void> {
    return this.#begin(arrival, arrival.submissions.map(newRow));
  }

  async #begin(
    { name, skipped }: Omit<Arrival, 'submissions'>,
    rows: readonly LiveRow[],
  ): Promise<void> {
    const heading: ClassHeading = {
      version: CLASS_VERSION,
      id: newDraftId(),
      name,
      createdAt: Date.now(),
      puzzle: this.context.id,
      judge: this.context.rules.value,
      skipped: skipped.map(({ name, reason }) => ({ name, reason })),
    };
    this.#show(heading, rows);
    // Storage takes its writes in order, so the class is there before its first program runs.
    await Promise.all([this.save(), this.resume()]);
  }

  /** What these files would do to the class on show. */
  additionOf({ submissions }: Collection): Addition {
    const rows = this.#rows.peek();
    const known = rows.filter(({ isReplaced }) => !isReplaced).map(({ submission }) => submission);
    const outdated = rows
      .filter(({ isReplaced }) => isReplaced)
      .map(({ submission }) => submission);
    return additionTo(known, submissions, outdated);
  }

  /**
   * Rows are stored by their places, which another tab may be writing to. So the larger class is
   * stored under a new id, and only then is the smaller one deleted.
   */
  async add(arrival: Arrival): Promise<void> {
    const asked = this.#heading.value;
    this.dropArrival();
    this.#endJob();
    await this.takeStored();
    const before = this.#heading.value;
    if (before === null || before.createdAt !== asked?.createdAt) {
      return;
    }

    const skipped = new Map(
      [...before.skipped, ...arrival.skipped].map((each) => [each.name, each]),
    );
    const heading = { ...before, id: newDraftId(), skipped: [...skipped.values()] };
    this.#show(heading, rowsWith(this.#rows.value, this.additionOf(arrival)));

    const [saving, grading] = [this.save(), this.resume()];
    await saving;
    if (!this.saved.unsaved.value.has(heading.id)) {
      await this.saved.delete(before.id);
    }
    await grading;
  }

  dropArrival(): void {
    this.#arrival.value = null;
  }

  /** Grades the same programs as a new class, by the rules that apply now. Their reviews stay. */
  gradeAgain(): Promise<void> {
    const rows = this.rows.value.map(({ submission, review }) => ({
      ...newRow(submission),
      review,
    }));
    const name = this.#heading.value?.name ?? '';
    return this.#begin({ name, skipped: this.skipped.value }, rows);
  }

  /** Grades the rows that have no grade yet, but for those that are held back. */
  resume(): Promise<void> {
    const rows = [...this.rows.value.entries()];
    return this.#gradeAll(rows.filter(([, row]) => isWaiting(row)).map(([place]) => place));
  }

  tryAgain(place: number): Promise<void> {
    return this.#gradeAll([place]);
  }

  review(place: number, edit: Review): void {
    const change = { ...edit, savedAt: Date.now() };
    const rows = this.#rows.value;
    this.#rows.value = withChange(rows, place, { review: { ...rows[place]?.review, ...change } });
    this.saved.saveReview(this.#heading.value?.id ?? '', place, change);
  }

  async rename(name: string): Promise<void> {
    const heading = this.#heading.value;
    if (heading !== null) {
      this.#heading.value = { ...heading, name };
      await this.saved.rename(heading.id, name);
    }
  }

  /** Keeps the grades so far. */
  stop(): void {
    this.#collecting.cancel();
    this.#isCollecting.value = false;
    this.#endJob();
  }

  /** Stores all of the class that storage lacks. */
  async save(): Promise<void> {
    const heading = this.#heading.value;
    if (heading !== null) {
      await this.saved.save({ ...heading, programs: this.#rows.value.map(storedProgram) });
    }
  }

  async delete(): Promise<void> {
    const heading = this.#heading.value;
    this.#endJob();
    const isDeleted = heading !== null && (await this.saved.delete(heading.id));
    if (isDeleted && heading.id === this.#heading.value?.id) {
      this.#show(null, []);
      await this.catchUp();
    }
  }

  markInCsv(): void {
    this.#rowsInCsv.value = this.#rows.value;
  }

  open(place: number): void {
    this.#lastOpened.value = place;
    this.#opened.value = place;
  }

  backToTable(): void {
    this.#opened.value = null;
  }

  #showStored({ programs, ...heading }: StoredClass): void {
    this.#show(heading, programs.map(rowOf));
  }

  #show(heading: ClassHeading | null, rows: readonly LiveRow[]): void {
    batch(() => {
      this.#endJob();
      this.#heading.value = heading;
      this.#rows.value = rows;
      this.#arrival.value = null;
      this.#opened.value = null;
      this.#lastOpened.value = null;
    });
    this.saved.noteShown(heading?.id ?? '');
  }

  async #gradeAll(places: readonly number[]): Promise<void> {
    const heading = this.#heading.value;
    if (heading === null || this.isGrading.value || !this.context.hasRules(heading.judge)) {
      return;
    }
    const job = new GradingJob(this.context, this.saved, heading, this.#rows);
    this.#job.value = job;
    await job.run(places, this.tools);
    if (this.#job.value === job) {
      this.#endJob();
    }
  }

  #endJob(): void {
    batch(() => {
      this.#job.value?.end();
      this.#job.value = null;
    });
  }
}
