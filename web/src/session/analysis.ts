// What the engine says of the document: its answer, and the evidence for the current case.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Document } from '../document/document.ts';
import {
  type CaseOf,
  type Diagnostic,
  type EvidenceOf,
  failure,
  type PuzzleId,
  type Result,
  toText,
} from '../engine/api.ts';
import { LatestTask } from '../engine/latest-task.ts';
import type { PuzzleEngine, ShownCase } from '../engine/puzzle-engine.ts';
import { caseAtLine, covers, type Outline, type Side } from './case-lines.ts';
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
  #linesAsked = 0;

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

  /** Chooses the case that has this line, unless the text changes or another line is asked for. */
  async showCaseAt(side: Side, line: number): Promise<void> {
    const input = this.document.input.value;
    const asked = ++this.#linesAsked;
    await this.settled();
    const answer = this.currentAnswer.value;
    if (answer?.input !== input || asked !== this.#linesAsked) {
      return;
    }

    const index = caseAtLine(answer.outline, side, line);
    const isNewBlock = !covers(answer.outline, index) && index !== this.document.caseIndex.value;
    this.document.showCase(index);
    if (isNewBlock) {
      await this.showCaseAt(side, line);
    }
  }

  async #analyse(question: Question, abort: AbortSignal): Promise<void> {
    const timer = setTimeout(() => {
      if (!abort.aborted) {
        this.#slow.value = true;
      }
    }, SLOW_MS);

    try {
      const answer = this.currentAnswer.value;
      const index = Math.min(question.index, (answer?.caseCount ?? 0) - 1);
      const reply =
        answer !== null && covers(answer.outline, index)
          ? await this.#inspectCase(answer, { ...question, index }, abort)
          : await this.#viewText(question, abort);
      this.#publish(reply);
    } finally {
      clearTimeout(timer);
    }
  }

  /** One call solves the text, outlines the current case's block and explains that case. */
  async #viewText(question: Question, abort: AbortSignal): Promise<Result<Reply<Id>>> {
    const view = await this.engine.call('view', question, abort);
    if (!view.ok) {
      return view;
    }
    const { shown, output, ...outline } = view;
    const answer = {
      input: question.input,
      output: this.currentAnswer.value?.output ?? toText(output),
      outline,
      caseCount: outline.caseCount,
    };
    return { ok: true, answer, shown: shown as ShownCase<Id> | null };
  }

  /** The text is solved already, so only the one case is looked at. */
  async #inspectCase(
    answer: Answer,
    question: Question,
    abort: AbortSignal,
  ): Promise<Result<Reply<Id>>> {
    const inspected = await this.engine.call('inspect', question, abort);
    if (!inspected.ok) {
      return inspected;
    }
    return { ok: true, answer, shown: { ...inspected, index: question.index } as ShownCase<Id> };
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
