// Which mode a puzzle's tab is in, and the code of each mode once it has been fetched.
import { computed, type ReadonlySignal, signal } from '@preact/signals';

export const MODES = ['solve', 'watch', 'debug', 'play'] as const;

export type Mode = (typeof MODES)[number];

/** Fetches each mode's code. A puzzle lacks the modes that are left out. */
export type Loaders<Modules> = { readonly [Name in keyof Modules]?: () => Promise<Modules[Name]> };

export class Modes<Modules extends Record<Mode, unknown> = Record<Mode, unknown>> {
  readonly #current = signal<Mode>('solve');
  readonly #fetched = signal<Partial<Modules>>({});
  readonly #failed = signal<Mode | null>(null);

  /** Solve is always among them: without a picture, it shows the answer as text. */
  readonly available: readonly Mode[];
  readonly current: ReadonlySignal<Mode> = this.#current;

  /** Holds only the current mode's module, once that has arrived. */
  readonly modules = computed(() => {
    const mode = this.#current.value;
    return { [mode]: this.#fetched.value[mode] } as Partial<Modules>;
  });

  readonly status = computed((): 'loading' | 'ready' | 'failed' => {
    const mode = this.#current.value;
    if (this.loaders[mode] === undefined || this.#fetched.value[mode] !== undefined) {
      return 'ready';
    }
    return this.#failed.value === mode ? 'failed' : 'loading';
  });

  constructor(private readonly loaders: Loaders<Modules>) {
    this.available = MODES.filter((mode) => mode === 'solve' || loaders[mode] !== undefined);
  }

  /** A link may name a mode that this puzzle lacks, and then gets Solve. */
  choose(name: string | undefined): void {
    this.#current.value = this.available.find((mode) => mode === name) ?? 'solve';
    this.fetchCurrent();
  }

  /** Does nothing if the module is here already, and tries again if it failed before. */
  async fetchCurrent(): Promise<void> {
    const mode = this.#current.value;
    if (this.status.value === 'ready') {
      return;
    }
    try {
      const module = await this.loaders[mode]?.();
      this.#fetched.value = { ...this.#fetched.value, [mode]: module };
    } catch {
      this.#failed.value = mode;
    }
  }
}
