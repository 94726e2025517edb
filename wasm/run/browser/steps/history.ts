// Keeps a variable's value only at the steps that change it.
import type { Change } from '../../../judge/steps/recording.ts';
import { isGroup, sharedWith, type Value } from '../../../judge/steps/value.ts';

/** What a value is taken to cost, besides its text. */
const ITEM_BYTES = 24;

export interface Seen {
  readonly name: string;
  readonly value: Value;
  /** Tells apart the variables that have one name. */
  readonly id?: unknown;
}

/** The variables of one call, or the global ones. */
export class History {
  readonly variables: { readonly name: string; readonly changes: Change[] }[] = [];
  readonly #changesById = new Map<unknown, Change[]>();

  /** Gives about how many bytes that has added. */
  update(all: Iterable<Seen>, step: number): number {
    const unseen = new Set(this.#changesById.values());
    let bytes = 0;
    for (const { name, value, id = name } of all) {
      const changes = this.#changesById.get(id) ?? this.#add(name, id);
      unseen.delete(changes);
      const old = changes.at(-1)?.value;
      const shared = sharedWith(value, old);
      if (shared !== old) {
        changes.push({ step, value: shared });
        bytes += ITEM_BYTES + newBytesIn(shared, old);
      }
    }
    for (const changes of unseen) {
      if (changes.at(-1)?.value !== undefined) {
        changes.push({ step, value: undefined });
      }
    }
    return bytes;
  }

  #add(name: string, id: unknown): Change[] {
    const changes: Change[] = [];
    this.variables.push({ name, changes });
    this.#changesById.set(id, changes);
    return changes;
  }
}

function newBytesIn(value: Value, old: Value | undefined): number {
  if (!isGroup(value)) {
    return ITEM_BYTES + (value?.length ?? 0);
  }
  let bytes = ITEM_BYTES;
  for (const [index, item] of value.items.entries()) {
    const oldItem = isGroup(old) ? old.items[index] : undefined;
    bytes += isGroup(item) && item === oldItem ? ITEM_BYTES : newBytesIn(item, oldItem);
  }
  return bytes;
}
