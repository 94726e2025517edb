// One puzzle's saved work in the browser's storage. docs/links.md gives the stored format.
import { type Content, sameContent } from './document.ts';
import { originOf } from './origin.ts';

export interface Draft extends Content {
  readonly id: string;
  readonly name: string;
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

/** Throws if the entry is not JSON. */
function parseDraft(id: string, stored: string | null): Draft | undefined {
  const entry = JSON.parse(stored ?? '{}') as Record<string, unknown>;
  const { input, output, savedAt } = entry;
  const name = typeof entry.name === 'string' ? entry.name : originOf('saved work').name;
  const whole =
    typeof input === 'string' && typeof output === 'string' && typeof savedAt === 'number';
  return whole ? { id, name, input, output, savedAt } : undefined;
}

export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

export class Drafts {
  readonly #prefix: string;

  /** `store` is a function because, where storage is blocked, even naming it throws. */
  constructor(
    puzzle: string,
    private readonly store: () => Store,
  ) {
    this.#prefix = `jumpboard/1/${puzzle}/`;
  }

  /** Newest first. Empty if storage is blocked. */
  list(): Draft[] {
    try {
      const store = this.store();
      return Array.from({ length: store.length }, (_, index) => store.key(index) ?? '')
        .filter((key) => key.startsWith(this.#prefix))
        .flatMap((key) => this.get(key.slice(this.#prefix.length)) ?? [])
        .sort((one, other) => other.savedAt - one.savedAt);
    } catch {
      return [];
    }
  }

  get(id: string): Draft | undefined {
    try {
      return parseDraft(id, this.store().getItem(this.#prefix + id));
    } catch {
      return undefined;
    }
  }

  holding(content: Content): Draft | undefined {
    return this.list().find((draft) => sameContent(draft, content));
  }

  /** Gives false if storage is blocked or full. */
  put({ id, name, input, output, savedAt }: Draft): boolean {
    try {
      this.store().setItem(this.#prefix + id, JSON.stringify({ input, output, savedAt, name }));
      return true;
    } catch {
      return false;
    }
  }

  remove(id: string): void {
    if (this.get(id) !== undefined) {
      this.store().removeItem(this.#prefix + id);
    }
  }
}
