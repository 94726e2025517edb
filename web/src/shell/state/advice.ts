// What to offer for an input that is not as its judge wants it: a repair, or another puzzle's tab.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { LatestTask } from '../../engine/latest-task.ts';
import type { AdvisedTab, Offers } from './offers.ts';

/** Advice reads the text several times over, which must not slow the typing in a large one. */
const MAX_CHARACTERS = 500_000;

/** If it cannot be fetched, nothing is offered. */
const loadOffers = (): Promise<typeof import('./offers.ts') | undefined> =>
  import('./offers.ts').catch(() => undefined);

export class Advice {
  readonly #offers = signal<Offers | null>(null);

  /** Null once the text has changed, since an old repair would undo that change. */
  readonly fix = computed(() => {
    const offers = this.#offers.value;
    return offers?.input === this.tab.document.input.value ? offers.fix : null;
  });
  /** Set if the text belongs in another puzzle's tab. It stays until the next reply. */
  readonly other = computed(() => this.#offers.value?.other ?? null);

  readonly #latest = new LatestTask();

  constructor(
    private readonly tab: AdvisedTab,
    ready: ReadonlySignal<boolean>,
  ) {
    effect(() => {
      const input = tab.document.input.peek();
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
    this.tab.document.edit({ input });
    const pasted = this.tab.document.content;
    await (await loadOffers())?.repairPaste(this.tab, pasted);
  }

  async #offersFor(input: string, abort: AbortSignal): Promise<Offers | null> {
    const look = { input, isTroubled: this.#isTroubled, hasJustArrived: this.#hasJustArrived };
    const offers = await (await loadOffers())?.offersFor(this.tab, look, abort);
    abort.throwIfAborted();
    return offers ?? null;
  }

  get #hasJustArrived(): boolean {
    return this.tab.document.origin.peek().savedAtOnce && !this.tab.document.edited;
  }

  get #isTroubled(): boolean {
    const error = this.tab.analysis.error.value;
    const notes = this.tab.analysis.answer.value?.outline.notes ?? [];
    return error === null ? notes.length > 0 : error.kind === 'unreadable';
  }
}
