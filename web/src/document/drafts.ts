// Autosaved work. Each line of work is a draft under a key of its own, so neither an opened link
// nor a second browser tab can overwrite another. docs/links.md gives the stored format.
import { type Content, sameContent } from './document.ts';

export interface Draft extends Content {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** For a page that must neither read nor touch the visitor's saved work. */
export const NO_STORE: Store = {
  length: 0,
  key: () => null,
  getItem: () => null,
  setItem: () => {},
  removeItem: () => {},
};

function parseDraft(id: string, stored: string | null): Draft | undefined {
  try {
    const { input, output, savedAt } = JSON.parse(stored ?? '') as Record<string, unknown>;
    const whole =
      typeof input === 'string' && typeof output === 'string' && typeof savedAt === 'number';
    return whole ? { id, input, output, savedAt } : undefined;
  } catch {
    return undefined;
  }
}

function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

export class Drafts {
  readonly #prefix: string;
  /** A function, because a browser that blocks storage throws as soon as it is named. */
  readonly #store: () => Store;
  #id = newId();
  /** What the current draft held when this page last read or wrote it. */
  #known: Draft | undefined;

  constructor(puzzle: string, store: () => Store) {
    this.#prefix = `jumpboard/1/${puzzle}/`;
    this.#store = store;
  }

  get currentId(): string {
    return this.#id;
  }

  /** Newest first. */
  list(): Draft[] {
    try {
      const store = this.#store();
      return Array.from({ length: store.length }, (_, index) => store.key(index) ?? '')
        .filter((key) => key.startsWith(this.#prefix))
        .flatMap((key) => parseDraft(key.slice(this.#prefix.length), store.getItem(key)) ?? [])
        .sort((one, other) => other.savedAt - one.savedAt);
    } catch {
      return [];
    }
  }

  /** Later saves go to the draft that holds this content, or else to a new one. */
  switchTo(content: Content): void {
    this.#known = this.list().find((draft) => sameContent(draft, content));
    this.#id = this.#known?.id ?? newId();
  }

  /** Gives false if storage is blocked or full. */
  save(content: Content): boolean {
    try {
      const stored = parseDraft(this.#id, this.#store().getItem(this.#prefix + this.#id));
      const changedElsewhere = stored && !(this.#known && sameContent(stored, this.#known));
      if (changedElsewhere) {
        this.switchTo(content);
      } else if (stored === undefined) {
        // Undoing the opening of a link leads back to an existing draft, not to a copy of it.
        this.#id = this.list().find((draft) => sameContent(draft, content))?.id ?? this.#id;
      }

      const saved = { input: content.input, output: content.output, savedAt: Date.now() };
      this.#store().setItem(this.#prefix + this.#id, JSON.stringify(saved));
      this.#known = { id: this.#id, ...saved };
      return true;
    } catch {
      return false;
    }
  }

  /** Puts back a draft that was removed. */
  restore({ id, ...saved }: Draft): void {
    this.#store().setItem(this.#prefix + id, JSON.stringify(saved));
  }

  remove(id: string): void {
    if (this.list().some((draft) => draft.id === id)) {
      this.#store().removeItem(this.#prefix + id);
    }
  }
}
