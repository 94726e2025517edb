// The text in Run's box: the problem's own input at first, and later what was last typed or found.
import { batch, computed, signal } from '@preact/signals';
import { QuietStore, type Store } from '../../document/store.ts';
import type { DebugContext } from './context.ts';

/** A plain text area stalls on much more. */
export const MOST_BOX_CHARACTERS = 100_000;

/** A judge ends every line, but few people press Enter after the last one. */
export function withLastBreak(text: string): string {
  return text.replace(/[^\n]$/, '$&\n');
}

export class RunInput {
  /** Null while the box follows the first input. */
  readonly #own = signal<{ text: string; isTyped: boolean } | null>(null);
  /** The typed texts that another has taken the place of, oldest first. */
  readonly #displaced = signal<readonly string[]>([]);

  readonly text = computed(() => this.#own.value?.text ?? this.context.firstInput.text.value);
  readonly input = computed(() => withLastBreak(this.text.value));
  readonly canGoBack = computed(() => this.#displaced.value.length > 0);
  readonly differsFromFirst = computed(
    () => this.text.value !== this.context.firstInput.text.value,
  );

  readonly #store: QuietStore;
  readonly #key: string;

  constructor(
    private readonly context: Pick<DebugContext, 'firstInput' | 'id'>,
    store: () => Store,
  ) {
    this.#store = new QuietStore(store);
    this.#key = `jumpboard/1/run-input/${context.id}`;
    const text = this.#store.read(this.#key);
    this.#own.value = text ? { text, isTyped: true } : null;
  }

  edit(text: string): void {
    this.#own.value = { text, isTyped: true };
    this.#store.write(this.#key, text);
  }

  /** Null goes back to following the first input. */
  replace(text: string | null): void {
    const own = this.#own.value;
    batch(() => {
      if (own?.isTyped && own.text !== '') {
        this.#displaced.value = [...this.#displaced.value, own.text];
      }
      this.#own.value = text === null ? null : { text, isTyped: false };
    });
  }

  /** Brings back the typed text that was displaced last. */
  goBack(): void {
    const displaced = this.#displaced.value;
    batch(() => {
      this.edit(displaced.at(-1) ?? this.text.value);
      this.#displaced.value = displaced.slice(0, -1);
    });
  }
}
