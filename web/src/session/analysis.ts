// What the engine says of the document: its answer, and the evidence for the current case.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Document } from '../document/document.ts';
import {
  type CaseOf,
  type Diagnostic,
  type EvidenceOf,
  failure,
  type Outline,
  type PuzzleId,
  type Result,
  toText,
} from '../engine/api.ts';
import { LatestTask } from '../engine/latest-task.ts';
import type { PuzzleEngine, ShownCase } from '../engine/puzzle-engine.ts';
import type { Selection } from './selection.ts';

export interface Answer {
  /** The input that this answers. */
  readonly input: string;
  readonly output: string;
  readonly outline: Outline;
  readonly caseCount: number;
}

/** What every view draws: the current case, and the evidence for its answer. */
export interface CaseProps<Id extends PuzzleId> {
  readonly shown: CaseOf<Id>;
  readonly evidence: EvidenceOf<Id>;
}

interface Question {
  readonly input: string;
  readonly index: number;
  readonly focus: number | null;
}

interface Reply<Id extends PuzzleId> {
  readonly answer: Answer;
  readonly shown: ShownCase<Id> | null;
}

/** Work that ends sooner than this needs no sign of progress. */
const SLOW_MS = 200;

export class Analysis<Id extends PuzzleId> {
  readonly #reply = signal<Reply<Id> | null>(null);
  readonly #error = signal<Diagnostic | null>(null);
  readonly #busy = signal(false);
  readonly #slow = signal(false);

  /** These two are for the last text that could be read, so they stay while `error` is set. */
  readonly answer = computed(() => this.#reply.value?.answer ?? null);
  readonly shown = computed(() => this.#reply.value?.shown ?? null);
  readonly error: ReadonlySignal<Diagnostic | null> = this.#error;
  /** True from a change of the document until the engine's reply to it is shown. */
  readonly busy: ReadonlySignal<boolean> = this.#busy;
  readonly slow: ReadonlySignal<boolean> = this.#slow;

  readonly caseProps = computed((): CaseProps<Id> | null => {
    const shown = this.shown.value;
    return shown && { shown: shown.case, evidence: shown.evidence };
  });

  /** The answer, unless it is for an earlier text. */
  readonly currentAnswer = computed(() => {
    const answer = this.answer.value;
    return answer?.input === this.document.input.value ? answer : null;
  });

  readonly #latest = new LatestTask();
  #running = Promise.resolve();

  constructor(
    private readonly document: Document,
    private readonly selection: Selection,
    private readonly engine: PuzzleEngine<Id>,
  ) {
    effect(() => this.refresh());
  }

  refresh(): void {
    const question = {
      input: this.document.input.value,
      index: this.document.caseIndex.value,
      focus: this.selection.focus.value,
    };
    this.#busy.value = true;
    this.#running = untracked(() => this.#latest.run((abort) => this.#analyse(question, abort)));
  }

  cancel(): void {
    this.#latest.cancel();
    this.#publish(failure('Stopped before the answer was ready.'));
  }

  /** Resolves once the analysis has caught up with the document. */
  async settled(): Promise<void> {
    let awaited: Promise<void>;
    do {
      awaited = this.#running;
      await awaited;
    } while (awaited !== this.#running);
  }

  async #analyse(question: Question, abort: AbortSignal): Promise<void> {
    const timer = setTimeout(() => {
      if (!abort.aborted) {
        this.#slow.value = true;
      }
    }, SLOW_MS);

    try {
      const answer = this.currentAnswer.value;
      const reply =
        answer === null
          ? await this.#viewText(question, abort)
          : await this.#inspectCase(answer, question, abort);
      this.#publish(reply);
    } finally {
      clearTimeout(timer);
    }
  }

  /** One call solves a new text and explains its current case. */
  async #viewText(question: Question, abort: AbortSignal): Promise<Result<Reply<Id>>> {
    const view = await this.engine.call('view', question, abort);
    if (!view.ok) {
      return view;
    }
    const { shown, ...outline } = view;
    const answer = {
      input: question.input,
      output: toText(outline.output),
      outline,
      caseCount: outline.judged.length,
    };
    return { ok: true, answer, shown: shown as ShownCase<Id> | null };
  }

  /** The text is solved already, so only the one case is looked at. */
  async #inspectCase(
    answer: Answer,
    question: Question,
    abort: AbortSignal,
  ): Promise<Result<Reply<Id>>> {
    if (answer.caseCount === 0) {
      return { ok: true, answer, shown: null };
    }
    const index = Math.min(question.index, answer.caseCount - 1);
    const inspected = await this.engine.call('inspect', { ...question, index }, abort);
    if (!inspected.ok) {
      return inspected;
    }
    return { ok: true, answer, shown: { ...inspected, index } as ShownCase<Id> };
  }

  #publish(reply: Result<Reply<Id>>): void {
    batch(() => {
      if (reply.ok) {
        this.#reply.value = reply;
      }
      this.#error.value = reply.ok ? null : reply.error;
      this.#busy.value = false;
      this.#slow.value = false;
    });
  }
}
