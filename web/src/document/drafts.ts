// One puzzle's saved work in the browser's storage. docs/links.md gives the stored format.
import { type ReadonlySignal, signal } from '@preact/signals';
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

/** What became of work that was brought into storage. */
export type Merged = 'added' | 'already there' | 'no room';

/** Throws if the entry is not JSON. */
function parseDraft(id: string, stored: string | null): Draft | undefined {
  const entry = JSON.parse(stored ?? '{}') as Record<string, unknown>;
  const { input, output, savedAt } = entry;
  const name = typeof entry.name === 'string' ? entry.name : originOf('saved work').name;
  const pins = typeof entry.pins === 'string' ? entry.pins : undefined;
  const together = entry.together === true || undefined;
  const whole =
    typeof input === 'string' && typeof output === 'string' && typeof savedAt === 'number';
  return whole ? { id, name, input, output, pins, together, savedAt } : undefined;
}

export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

export class Drafts {
  readonly #prefix: string;
  readonly #store: QuietStore;
  readonly #binned = signal<readonly Draft[]>([]);

  /** What the user has deleted. Each can be restored for as long as the page is open. */
  readonly binned: ReadonlySignal<readonly Draft[]> = this.#binned;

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
  put({ id, name, input, output, pins, together, savedAt }: Draft): boolean {
    const entry = JSON.stringify({ input, output, savedAt, name, pins, together });
    return this.#store.write(this.#prefix + id, entry);
  }

  /** Takes in work from outside storage. It overwrites no draft, and doubles none. */
  merge(draft: Draft): Merged {
    if (this.holding(draft) !== undefined) {
      return 'already there';
    }
    let { id } = draft;
    while (this.get(id) !== undefined) {
      id = newDraftId();
    }
    return this.put({ ...draft, id }) ? 'added' : 'no room';
  }

  remove(id: string): void {
    this.#store.remove(this.#prefix + id);
  }

  /** Bins the draft as it is now, since another browser tab may have edited it. */
  bin(id: string): void {
    const draft = this.get(id);
    if (draft !== undefined) {
      this.remove(id);
      this.#binned.value = [...this.#binned.value, draft];
    }
  }

  /** Gives false, and leaves the draft in the bin, if storage is blocked or full. */
  restore(draft: Draft): boolean {
    if (this.merge(draft) === 'no room') {
      return false;
    }
    this.#binned.value = this.#binned.value.filter((other) => other !== draft);
    return true;
  }
}
