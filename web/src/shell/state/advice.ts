// What to offer for an input that is not as its judge wants it: a repair, or another puzzle's tab.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Document, sameContent } from '../../document/document.ts';
import { diff } from '../../document/patch.ts';
import { type Diagnostic, isPuzzleId, type PuzzleId, toText } from '../../engine/api.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import type { PuzzleEngine } from '../../engine/puzzle-engine.ts';
import type { Analysis } from '../../session/analysis.ts';
import { caseAtLine } from '../../session/case-lines.ts';

export interface Repair {
  readonly label: string;
  readonly input: string;
  /** True if a paste needs no asking first. */
  readonly automatic: boolean;
}

export interface OtherPuzzle {
  readonly puzzle: PuzzleId;
  /** What that puzzle makes of the text, or null if it can read it. */
  readonly error: Diagnostic | null;
}

interface Offers {
  readonly input: string;
  readonly fix: Repair | null;
  readonly other: OtherPuzzle | null;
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
  /** Set if the text looks more like another puzzle's input. It stays until the next reply. */
  readonly other = computed(() => this.#offers.value?.other ?? null);

  readonly #latest = new LatestTask();

  constructor(
    private readonly document: Document,
    private readonly analysis: Analysis<PuzzleId>,
    ready: ReadonlySignal<boolean>,
    private readonly engine: PuzzleEngine<PuzzleId>,
  ) {
    effect(() => {
      const error = analysis.error.value;
      const notes = analysis.answer.value?.outline.notes ?? [];
      const input = document.input.peek();
      const troubled = error === null ? notes.length > 0 : error.kind === 'unreadable';
      const wanted = ready.value && troubled && input.length <= MAX_CHARACTERS;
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
    const fix = await this.#fixFor(input, abort);
    return { input, fix, other: fix === null ? await this.#otherPuzzleFor(input, abort) : null };
  }

  async #fixFor(input: string, abort?: AbortSignal): Promise<Repair | null> {
    const reply = await this.engine.call('suggest', { input }, abort);
    return reply.ok && reply.fix ? { ...reply.fix, input: toText(reply.fix.input) } : null;
  }

  async #otherPuzzleFor(input: string, abort: AbortSignal): Promise<OtherPuzzle | null> {
    const { client } = this.engine;
    const detected = await client.call('detect', { input }, abort);
    const [puzzle = '', ...others] = detected.ok ? detected.candidates : [];
    if (!detected.ok || !isPuzzleId(puzzle) || others.length > 0 || puzzle === this.engine.puzzle) {
      return null;
    }
    if (detected.clear) {
      return { puzzle, error: null };
    }
    // Some puzzles read almost any text, so only an error shows that the text was meant for one.
    const solved = await client.call('view', { puzzle, input, index: 0, focus: null }, abort);
    return solved.ok ? null : { puzzle, error: solved.error };
  }
}
