// How much of a large value is kept. python/harness/values.py is given the same limits.
import type { Group, Value } from '../../../judge/steps/value.ts';

export const KEPT = {
  /** A list up to this length is kept whole. Of a set or a map, so many of the first items are. */
  items: 40,
  /** A longer list keeps so many items at its start, its last one, and those that were touched. */
  head: 8,
  /** In all of one variable. */
  cells: 2500,
  characters: 300,
  depth: 6,
};

export const TOO_DEEP = '…';

export function quoted(text: string, length = text.length): string {
  const start = JSON.stringify(text.slice(0, KEPT.characters));
  return length > KEPT.characters ? `${start}… (${length} characters)` : start;
}

/** The items of one long list that have changed last. */
export class Touched {
  #indexes: readonly number[] = [];
  /** Most steps touch nothing in most rows of a table, so this is kept. */
  #shown: { readonly length: number; readonly keys: readonly string[] } | undefined;

  add(indexes: readonly number[]): void {
    if (indexes.length > 0) {
      const earlier = this.#indexes.filter((index) => !indexes.includes(index));
      this.startOver([...earlier, ...indexes].slice(-KEPT.items));
    }
  }

  /** After a change to all of the list, which says nothing of where the program is at work. */
  startOver(unusual: readonly number[]): void {
    this.#indexes = unusual.slice(0, KEPT.items);
    this.#shown = undefined;
  }

  /** The indexes to show, in order. */
  keysFor(length: number): readonly string[] {
    if (this.#shown?.length !== length) {
      const all = new Set([...upTo(KEPT.head), ...this.#indexes, length - 1]);
      const indexes = [...all].filter((index) => index < length).sort((one, other) => one - other);
      this.#shown = { length, keys: indexes.map(String) };
    }
    return this.#shown.keys;
  }
}

export function upTo(length: number): number[] {
  return [...Array(length).keys()];
}

/** What is left of one variable's cells, as it is read. */
export class Allowance {
  #cells = KEPT.cells;

  /** Reads the items in turn, for as long as there is room. */
  take<Source>(sources: Iterable<Source>, read: (source: Source) => Value): Value[] {
    const items: Value[] = [];
    for (const source of sources) {
      if (this.#cells-- <= 0) {
        break;
      }
      items.push(read(source));
    }
    return items;
  }

  /** `touched` is asked only about a long list. */
  list(size: number, itemAt: (index: number) => Value, touched: () => Touched): Group {
    if (size <= KEPT.items) {
      return { kind: 'list', size, items: this.take(upTo(size), itemAt) };
    }
    const keys = touched().keysFor(size);
    const items = this.take(keys, (key) => itemAt(Number(key)));
    return {
      kind: 'list',
      size,
      items,
      keys: items.length < keys.length ? keys.slice(0, items.length) : keys,
    };
  }
}

export function firstOf<Item>(items: Iterable<Item>, most = KEPT.items): Item[] {
  const first: Item[] = [];
  for (const item of items) {
    if (first.length >= most) {
      break;
    }
    first.push(item);
  }
  return first;
}
