// Test my program: the user runs the traps on their own computer, and brings back the output.
// That output is kept here, apart from the tab's document, so no saved work can change.
import { batch, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Content } from '../../../document/document.ts';
import {
  type Fault,
  type Mistake,
  type TrapInput,
  type TrapResult,
  toBytes,
  toText,
} from '../../../engine/api.ts';
import { LatestTask } from '../../../engine/latest-task.ts';
import { textOf } from '../../../session/file-text.ts';
import { detectLanguageName } from '../../../session/source-code.ts';
import type { PuzzleTab } from '../puzzle-context.tsx';

/** More would only repeat the same mistake. */
const MOST_FAILURES_SHOWN = 3;

const NO_TRAPS = 'The traps could not be loaded. Check the connection.';
const EMPTY =
  'That output is empty. Your program may have crashed before its output was written, or may write to a file of its own.';
const NO_HEADINGS =
  'That output names none of the input files. Each answer needs its "==" line, which the loop above prints.';

interface GradedTrap extends TrapResult {
  /** From 1. */
  readonly number: number;
  readonly trap: TrapInput;
}

export interface TrapFailure extends GradedTrap {
  /** Where the user finds it: a case of traps.in, or the number of a file in traps.zip. */
  readonly place: string;
  /** The file that the program was run on, which may hold all the traps. `output` is for it. */
  readonly input: string;
  readonly fault: Fault | null;
}

export interface TrapReport {
  readonly inputCount: number;
  readonly failedCount: number;
  /** The output ends before these. They count as failed too. */
  readonly missingCount: number;
  readonly failures: readonly TrapFailure[];
  /** Set only if one known mistake explains the whole output. */
  readonly mistake: Mistake | null;
}

/** The smallest wrong ones come first. Missing ones keep their order, to show where output ends. */
function failuresAmong(graded: readonly GradedTrap[]): GradedTrap[] {
  const wrong = graded
    .filter(({ mark }) => mark !== 'right' && mark !== 'missing')
    .sort((one, other) => one.trap.input.length - other.trap.input.length);
  return [...wrong, ...graded.filter(({ mark }) => mark === 'missing')];
}

export class ManualTest {
  readonly #output = signal<string | null>(null);
  readonly #report = signal<TrapReport | null>(null);
  readonly #objection = signal<string | null>(null);

  /** Null until the user has given one. */
  readonly output: ReadonlySignal<string | null> = this.#output;
  readonly report: ReadonlySignal<TrapReport | null> = this.#report;
  /** Why there is no report. */
  readonly objection: ReadonlySignal<string | null> = this.#objection;

  readonly #latest = new LatestTask();

  constructor(
    private readonly context: Pick<PuzzleTab, 'engine' | 'judge' | 'notices' | 'examples'>,
    isShown: ReadonlySignal<boolean>,
  ) {
    effect(() => {
      const puzzle = context.judge.alias.value;
      const output = this.#output.value;
      if (isShown.value) {
        untracked(() => this.#latest.run((abort) => this.#grade(puzzle, output, abort)));
      }
    });
  }

  takeOutput(output: string): void {
    this.#output.value = output;
  }

  async openOutput(file: File): Promise<void> {
    const { engine, notices } = this.context;
    this.#output.value = (await textOf(file, engine.client, notices)) ?? this.#output.value;
  }

  async #grade(puzzle: string, output: string | null, abort: AbortSignal): Promise<void> {
    const { client } = this.context.engine;
    const traps = await this.context.examples.loadTraps();
    abort.throwIfAborted();
    if (traps === null || output === null) {
      this.#publish(null, traps === null ? NO_TRAPS : null);
      return;
    }
    if (output.trim() === '') {
      this.#publish(null, EMPTY);
      return;
    }

    const language = await detectLanguageName(client, output, abort);
    if (language !== null) {
      this.#publish(null, `This looks like ${language} source code. Paste what it prints.`);
      return;
    }

    const request = { puzzle, withGenerated: true, output: toBytes(output) };
    const graded = await client.call('grade', request, abort);
    if (!graded.ok || graded.results.length === 0) {
      this.#publish(null, graded.ok ? NO_HEADINGS : graded.error.message);
      return;
    }

    const results = graded.results.flatMap((result, index) => {
      const trap = traps.traps[index];
      return trap ? [{ ...result, trap, number: index + 1 }] : [];
    });
    const failed = failuresAmong(results);
    const whole = traps.all && { input: toText(traps.all), output };
    const failures = await Promise.all(
      failed.slice(0, MOST_FAILURES_SHOWN).map((each) => this.#explain(puzzle, each, whole, abort)),
    );
    const missingCount = failed.filter(({ mark }) => mark === 'missing').length;
    const counts = { inputCount: results.length, failedCount: failed.length, missingCount };
    this.#publish({ ...counts, failures, mistake: graded.mistake }, null);
  }

  /** `whole` is the one run on all the traps, or null if each was run alone. */
  async #explain(
    puzzle: string,
    failed: GradedTrap,
    whole: Content | null,
    abort: AbortSignal,
  ): Promise<TrapFailure> {
    const { input, output } = whole ?? { input: toText(failed.trap.input), output: failed.output };
    const request = { puzzle, input, output: toBytes(output), index: whole && failed.caseIndex };
    const checked = await this.context.engine.client.call('check', request, abort);
    const place = whole ? `Case ${failed.caseIndex + 1}` : `File ${failed.number}`;
    return { ...failed, place, input, output, fault: checked.ok ? checked.fault : null };
  }

  #publish(report: TrapReport | null, objection: string | null): void {
    batch(() => {
      this.#report.value = report;
      this.#objection.value = objection;
    });
  }
}
