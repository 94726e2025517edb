// The browser's storage, which may be blocked or full.

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** For a page that must neither read nor touch the visitor's saved work. */
export const NO_STORE: Store = {
  length: 0,
  key: () => null,
  getItem: () => null,
  setItem: () => {},
  removeItem: () => {},
};

/** Storage that never throws, so that the page goes on without it. */
export class QuietStore {
  /** `store` is a function because, where storage is blocked, even naming it throws. */
  constructor(private readonly store: () => Store) {}

  keys(prefix: string): string[] {
    const all = this.#attempt((store) =>
      Array.from({ length: store.length }, (_, index) => store.key(index) ?? ''),
    );
    return all?.filter((key) => key.startsWith(prefix)) ?? [];
  }

  read(key: string): string | null {
    return this.#attempt((store) => store.getItem(key));
  }

  /** Gives false if storage is blocked or full. */
  write(key: string, value: string): boolean {
    return this.#attempt((store) => store.setItem(key, value)) !== null;
  }

  remove(key: string): void {
    this.#attempt((store) => store.removeItem(key));
  }

  #attempt<Value>(use: (store: Store) => Value): Value | null {
    try {
      return use(this.store());
    } catch {
      return null;
    }
  }
}
