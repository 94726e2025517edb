// What to offer for an input that is not as its judge wants it: a repair, or another puzzle's tab.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Document, sameContent } from '../../document/document.ts';
import { diff } from '../../document/patch.ts';
import { type PuzzleId, toText } from '../../engine/api.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import type { PuzzleEngine } from '../../engine/puzzle-engine.ts';
import type { Analysis } from '../../session/analysis.ts';
import { caseAtLine } from '../../session/case-lines.ts';
import type { Destination, Recognition } from './recognition.ts';

export interface Repair {
  readonly label: string;
  readonly input: string;
  /** True if a paste needs no asking first. */
  readonly automatic: boolean;
}

export type Recognise = (text: string) => Promise<Recognition>;

interface Offers {
  readonly input: string;
  readonly fix: Repair | null;
  readonly other: Destination | null;
}

/** Advice reads the text several times over, which must not slow the typing in a large one. */
const MAX_CHARACTERS = 500_000;

export class Advice {
  readonly #offers = signal<Offers | null>(null);

  /** Null once the text has changed, since an old repair would undo that change. */
  readonly fix = computed(() => {
    const offers = this.#offers.value;
    return offers?.input === this.document.input.value ? offers.fix : null;
  });
  /** Set if the text belongs in another puzzle's tab. It stays until the next reply. */
  readonly other = computed(() => this.#offers.value?.other ?? null);

  readonly #latest = new LatestTask();

  constructor(
    private readonly document: Document,
    private readonly analysis: Analysis<PuzzleId>,
    ready: ReadonlySignal<boolean>,
    private readonly engine: PuzzleEngine<PuzzleId>,
    private readonly recognise: Recognise,
  ) {
    effect(() => {
      const input = document.input.peek();
      const needsLook = this.#isTroubled || untracked(() => this.#hasJustArrived);
      const wanted = ready.value && needsLook && input.length <= MAX_CHARACTERS;
      untracked(() =>
        this.#latest.run(async (abort) => {
          this.#offers.value = wanted ? await this.#offersFor(input, abort) : null;
        }),
      );
    });
  }

  /** Takes the input as it is after a paste into it, and repairs it in the same Undo step. */
  async takePaste(input: string): Promise<void> {
    const { document, analysis } = this;
    document.edit({ input });
    const pasted = document.content;
    const fix = await this.#fixFor(input);
    if (fix?.automatic && sameContent(document.content, pasted)) {
      document.amend(fix.input);
      await analysis.settled();
      const line = input.slice(0, diff(input, fix.input).from).split('\n').length;
      const starts = analysis.currentAnswer.value?.outline.firstLines;
      if (starts !== undefined) {
        document.showCase(caseAtLine(starts, line));
      }
    }
  }

  async #offersFor(input: string, abort: AbortSignal): Promise<Offers> {
    const fix = this.#isTroubled ? await this.#fixFor(input, abort) : null;
    const other = fix === null ? await this.#destinationOf(input) : null;
    abort.throwIfAborted();
    return { input, fix, other };
  }

  async #fixFor(input: string, abort?: AbortSignal): Promise<Repair | null> {
    const reply = await this.engine.call('suggest', { input }, abort);
    return reply.ok && reply.fix ? { ...reply.fix, input: toText(reply.fix.input) } : null;
  }

  /** A cryptogram that this puzzle reads is offered only on arrival, and not while it is edited. */
  async #destinationOf(input: string): Promise<Destination | null> {
    const found = await this.recognise(input);
    if (!('puzzle' in found) || found.puzzle === this.engine.puzzle) {
      return null;
    }
    const error = this.analysis.error.value;
    if (found.kind === 'cryptogram') {
      return error !== null || this.#hasJustArrived ? found : null;
    }
    if (found.kind === 'likely input' && found.typo !== null) {
      // A half-written text stays, unless this puzzle reads none of it or the other reads more.
      const isNearer = error !== null && (error.line <= 1 || error.line < found.typo.line);
      return isNearer ? found : null;
    }
    return error !== null || this.#isTroubled ? found : null;
  }

  get #hasJustArrived(): boolean {
    return this.document.origin.peek().savedAtOnce && !this.document.edited;
  }

  get #isTroubled(): boolean {
    const error = this.analysis.error.value;
    const notes = this.analysis.answer.value?.outline.notes ?? [];
    return error === null ? notes.length > 0 : error.kind === 'unreadable';
  }
}
