// The verdict on the user's own output, kept in step with the input and the current case.
import { batch, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Document } from '../document/document.ts';
import {
  type Checked,
  MARKS,
  type Mark,
  type PuzzleId,
  type TrapInput,
  type TrapResult,
  type Traps,
  toBytes,
  toText,
} from '../engine/api.ts';
import type { EngineClient } from '../engine/client.ts';
import { LatestTask } from '../engine/latest-task.ts';
import type { Analysis } from './analysis.ts';
import type { Examples } from './examples.ts';
import type { Judge } from './judge.ts';
import { languageOf } from './source-code.ts';

export interface TrapOutcome extends TrapResult {
  readonly trap: TrapInput;
}

/** Traps in one file are the page's input. Output for separate files names them. */
function answersTraps({ all, traps }: Traps, input: string, output: string): boolean {
  return all === null
    ? traps.some(({ fileName }) => output.includes(fileName))
    : toText(all) === input;
}

export class Checking<Id extends PuzzleId> {
  readonly #result = signal<Checked | null>(null);
  readonly #trapOutcomes = signal<readonly TrapOutcome[] | null>(null);
  readonly #language = signal<string | null>(null);

  /** Null while there is no output to check, or no readable input to check it against. */
  readonly result: ReadonlySignal<Checked | null> = this.#result;
  /** Set when the output is a program's answer to all the traps. */
  readonly trapOutcomes: ReadonlySignal<readonly TrapOutcome[] | null> = this.#trapOutcomes;
  /** Set, in place of any verdict, when the output is a program's source code. */
  readonly language: ReadonlySignal<string | null> = this.#language;

  readonly #latest = new LatestTask();
  #goesToFirstFault = false;

  constructor(
    private readonly document: Document,
    judge: Judge,
    analysis: Analysis<Id>,
    private readonly examples: Examples,
    private readonly client: EngineClient,
  ) {
    effect(() => {
      const input = analysis.error.value === null ? analysis.answer.value?.input : undefined;
      const index = analysis.shown.value?.index ?? 0;
      const output = document.output.value;
      const puzzle = judge.alias.value;
      untracked(() =>
        this.#latest.run((abort) => this.#check(puzzle, input, output, index, abort)),
      );
    });
  }

  /** Replaces the whole output, and then goes to its first wrong case. */
  takeOutput(output: string): void {
    this.#goesToFirstFault = output !== '' && output !== this.document.output.value;
    this.document.edit({ output });
  }

  markOf(index: number): Mark | undefined {
    return MARKS[this.#result.value?.marks[index] ?? -1];
  }

  async #check(
    puzzle: string,
    input: string | undefined,
    outputText: string,
    index: number,
    abort: AbortSignal,
  ): Promise<void> {
    const language = outputText === '' ? null : await languageOf(this.client, outputText, abort);
    if (input === undefined || outputText === '' || language !== null) {
      this.#publish(null, null, language);
      return;
    }

    const output = toBytes(outputText);
    const outcomes = await this.#gradeTraps(puzzle, input, outputText, abort);
    // Output for several trap files at once is no answer to the one input in the document.
    if (outcomes !== null && this.examples.traps.value?.all === null) {
      this.#publish(null, outcomes);
      return;
    }

    const checked = await this.client.call('check', { puzzle, input, output, index }, abort);
    this.#publish(checked.ok ? checked : null, outcomes);
    if (this.#goesToFirstFault && checked.ok) {
      this.#goesToFirstFault = false;
      this.document.showCase(checked.firstAtFault ?? index);
    }
  }

  /** Gives null if the output does not answer the traps. */
  async #gradeTraps(
    puzzle: string,
    input: string,
    output: string,
    abort: AbortSignal,
  ): Promise<TrapOutcome[] | null> {
    const loaded = await this.examples.loadTraps();
    abort.throwIfAborted();
    if (loaded === null || !answersTraps(loaded, input, output)) {
      return null;
    }

    const graded = await this.client.call('grade', { puzzle, output: toBytes(output) }, abort);
    const results = graded.ok ? graded.results : [];
    const outcomes = results.flatMap((result, index) => {
      const trap = loaded.traps[index];
      return trap ? [{ ...result, trap }] : [];
    });
    return outcomes.length > 0 ? outcomes : null;
  }

  #publish(
    result: Checked | null,
    outcomes: readonly TrapOutcome[] | null,
    language: string | null = null,
  ): void {
    batch(() => {
      this.#result.value = result;
      this.#trapOutcomes.value = outcomes;
      this.#language.value = language;
    });
  }
}
