// One puzzle's saved work in the browser's storage. docs/links.md gives the stored format.
import { type Content, sameContent } from './document.ts';
import { originOf } from './origin.ts';
import type { Store } from './store.ts';
import { QuietStore } from './store.ts';

export interface Draft extends Content {
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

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
  readonly #store: QuietStore;

  constructor(puzzle: string, store: () => Store) {
    this.#prefix = `jumpboard/1/${puzzle}/`;
    this.#store = new QuietStore(store);
  }

  /** Newest first. */
  list(): Draft[] {
    return this.#store
      .keys(this.#prefix)
      .flatMap((key) => this.get(key.slice(this.#prefix.length)) ?? [])
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  get(id: string): Draft | undefined {
    try {
      return parseDraft(id, this.#store.read(this.#prefix + id));
    } catch {
      return undefined;
    }
  }

  holding(content: Content): Draft | undefined {
    return this.list().find((draft) => sameContent(draft, content));
  }

  /** Gives false if storage is blocked or full. */
  put({ id, name, input, output, savedAt }: Draft): boolean {
    return this.#store.write(this.#prefix + id, JSON.stringify({ input, output, savedAt, name }));
  }

  remove(id: string): void {
    this.#store.remove(this.#prefix + id);
  }
}
