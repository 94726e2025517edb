// What the core makes of a document: its answer, and the evidence for the case on show.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Document } from '../document/document.ts';
import {
  type CaseOf,
  type Diagnostic,
  type EvidenceOf,
  failure,
  type Outline,
  type PuzzleId,
  toText,
} from '../engine/api.ts';
import type { EngineClient } from '../engine/client.ts';
import { LatestTask } from '../engine/latest-task.ts';

export interface Answer {
  /** The input that this answers. */
  readonly text: string;
  readonly outline: Outline;
  readonly output: string;
  readonly caseCount: number;
}

export interface ShownCase<Id extends PuzzleId> {
  readonly index: number;
  readonly case: CaseOf<Id>;
  readonly evidence: EvidenceOf<Id>;
}

/** Work that ends sooner than this needs no sign of progress. */
const SLOW_MS = 200;

export class Analysis<Id extends PuzzleId> {
  /** For the last text that could be read: they stay while `error` is set. */
  readonly answer = signal<Answer | null>(null);
  readonly shown = signal<ShownCase<Id> | null>(null);
  readonly error = signal<Diagnostic | null>(null);
  readonly slow = signal(false);
  /** The part of the case that the user picked, in the puzzle's own numbering. */
  readonly focus = signal<number | null>(null);

  /** The answer, unless it is for an earlier text. */
  readonly current = computed(() => {
    const answer = this.answer.value;
    return answer?.text === this.#document.input.value ? answer : null;
  });

  readonly #puzzle: Id;
  readonly #document: Document;
  readonly #engine: EngineClient;
  readonly #latest = new LatestTask();
  #running = Promise.resolve();

  constructor(puzzle: Id, document: Document, engine: EngineClient) {
    this.#puzzle = puzzle;
    this.#document = document;
    this.#engine = engine;
    effect(() => this.refresh());
  }

  refresh(): void {
    const text = this.#document.input.value;
    const index = this.#document.caseIndex.value;
    const focus = this.focus.value;
    this.#running = untracked(() =>
      this.#latest.run((abort) => this.#analyse(text, index, focus, abort)),
    );
  }

  cancel(): void {
    this.#latest.cancel();
    this.#fail(failure('Stopped before the answer was ready.').error);
  }

  /** Resolves once the analysis has caught up with the document. */
  async settled(): Promise<void> {
    for (let awaited: Promise<void> | undefined; awaited !== this.#running; ) {
      awaited = this.#running;
      await awaited;
    }
  }

  async #analyse(
    text: string,
    wanted: number,
    focus: number | null,
    abort: AbortSignal,
  ): Promise<void> {
    const timer = setTimeout(() => {
      this.slow.value ||= !abort.aborted;
    }, SLOW_MS);

    try {
      const answer = await this.#answerFor(text, abort);
      if (answer === null) {
        return;
      }
      const index = Math.min(wanted, answer.caseCount - 1);
      const request = { puzzle: this.#puzzle, input: text, index, focus };
      const inspected = index < 0 ? null : await this.#engine.call('inspect', request, abort);
      if (inspected?.ok === false) {
        this.#fail(inspected.error);
        return;
      }

      batch(() => {
        this.answer.value = answer;
        this.shown.value = inspected && ({ ...inspected, index } as ShownCase<Id>);
        this.error.value = null;
        this.slow.value = false;
      });
    } finally {
      clearTimeout(timer);
    }
  }

  async #answerFor(text: string, abort: AbortSignal): Promise<Answer | null> {
    if (this.answer.value?.text === text) {
      return this.answer.value;
    }
    const outline = await this.#engine.call(
      'outline',
      { puzzle: this.#puzzle, input: text },
      abort,
    );
    if (!outline.ok) {
      this.#fail(outline.error);
      return null;
    }
    return {
      text,
      outline,
      output: toText(outline.output),
      caseCount: outline.judged.length,
    };
  }

  #fail(error: Diagnostic): void {
    batch(() => {
      this.error.value = error;
      this.slow.value = false;
    });
  }
}
