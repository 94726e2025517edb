// The text in Run's box. It is Solve's input at first, and later what was last typed or found.
import { batch, computed, signal } from '@preact/signals';
import { QuietStore, type Store } from '../../document/store.ts';
import type { DebugContext } from './context.ts';

/** A plain text area stalls on much more. */
export const MOST_BOX_CHARACTERS = 100_000;

export class RunInput {
  readonly #typed = signal<string | null>(null);
  readonly #failing = signal<string | null>(null);

  readonly text = computed((): string => {
    const { document, page } = this.context;
    const input = document.input.value;
    const first = input.length <= MOST_BOX_CHARACTERS ? input : page.example;
    return this.#failing.value ?? this.#typed.value ?? first;
  });

  /** True while a failing input hides one that the user has typed. */
  readonly hidesTyped = computed((): boolean => {
    const typed = this.#typed.value;
    return Boolean(typed) && typed !== this.text.value;
  });

  readonly #store: QuietStore;
  readonly #key: string;

  constructor(
    private readonly context: Pick<DebugContext, 'document' | 'engine' | 'page'>,
    store: () => Store,
  ) {
    this.#store = new QuietStore(store);
    this.#key = `jumpboard/1/run-input/${context.engine.puzzle}`;
    this.#typed.value = this.#store.read(this.#key);
  }

  edit(text: string): void {
    batch(() => {
      this.#typed.value = text;
      this.#failing.value = null;
    });
    this.#store.write(this.#key, text);
  }

  showFailing(input: string): void {
    this.#failing.value = input;
  }

  showTyped(): void {
    this.#failing.value = null;
  }
}
