// The verdict on the user's own output, kept in step with the input and the case on show.
import { batch, effect, signal, untracked } from '@preact/signals';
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
import type { Analysis, Answer } from './analysis.ts';

export interface TrapOutcome extends TrapResult {
  readonly trap: TrapInput;
}

export class Checking<Id extends PuzzleId> {
  /** Null while there is no output to check, or no readable input to check it against. */
  readonly result = signal<Checked | null>(null);
  /** Set when the output is a program's answer to all the traps. */
  readonly trapOutcomes = signal<readonly TrapOutcome[] | null>(null);

  readonly #latest = new LatestTask();
  #traps: Traps | undefined;
  #seekFault = false;

  constructor(
    private readonly puzzle: Id,
    private readonly document: Document,
    analysis: Analysis<Id>,
    private readonly engine: EngineClient,
  ) {
    effect(() => {
      const answer = analysis.error.value === null ? analysis.answer.value : null;
      const index = analysis.shown.value?.index ?? 0;
      const output = document.output.value;
      untracked(() => this.#latest.run((abort) => this.#check(answer, index, output, abort)));
    });
  }

  /** Undefined if the core cannot be asked just now. The next call tries again. */
  async traps(): Promise<Traps | undefined> {
    if (this.#traps === undefined) {
      const reply = await this.engine.call('traps', { puzzle: this.puzzle });
      this.#traps = reply.ok ? reply : undefined;
    }
    return this.#traps;
  }

  /** Replaces the whole output, and then goes to its first wrong case. */
  takeOutput(output: string): void {
    this.#seekFault = output !== '' && output !== this.document.output.value;
    this.document.change({ output });
  }

  markOf(index: number): Mark | undefined {
    return MARKS[this.result.value?.marks[index] ?? -1];
  }

  async #check(
    answer: Answer | null,
    index: number,
    text: string,
    abort: AbortSignal,
  ): Promise<void> {
    if (answer === null || text === '') {
      this.#publish(null, null);
      return;
    }

    const { puzzle, engine } = this;
    const output = toBytes(text);
    const outcomes = await this.#grade(answer, output, abort);
    // Output for several files at once is no answer to the one input on show.
    if (outcomes !== null && this.#traps?.all === null) {
      this.#publish(null, outcomes);
      return;
    }

    const checked = await engine.call(
      'check',
      { puzzle, input: answer.text, output, index },
      abort,
    );
    this.#publish(checked.ok ? checked : null, outcomes);
    if (this.#seekFault && checked.ok) {
      this.#seekFault = false;
      this.document.caseIndex.value = checked.firstAtFault ?? index;
    }
  }

  async #grade(
    answer: Answer,
    output: Uint8Array,
    abort: AbortSignal,
  ): Promise<TrapOutcome[] | null> {
    const { traps = [], all = null } = (await this.traps()) ?? {};
    abort.throwIfAborted();
    if (all !== null && toText(all) !== answer.text) {
      return null;
    }
    const graded = await this.engine.call('grade', { puzzle: this.puzzle, output }, abort);
    const results = graded.ok ? graded.results : [];
    const outcomes = results.flatMap((result, place) => {
      const trap = traps[place];
      return trap ? [{ ...result, trap }] : [];
    });
    return outcomes.length > 0 ? outcomes : null;
  }

  #publish(result: Checked | null, outcomes: readonly TrapOutcome[] | null): void {
    batch(() => {
      this.result.value = result;
      this.trapOutcomes.value = outcomes;
    });
  }
}
