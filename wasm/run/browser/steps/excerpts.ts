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
  #indexes = new Set<number>();

  add(indexes: readonly number[]): void {
    const earlier = [...this.#indexes].filter((index) => !indexes.includes(index));
    this.#indexes = new Set([...earlier, ...indexes].slice(-KEPT.items));
  }

  /** After a change to all of the list, which says nothing of where the program is at work. */
  startOver(unusual: readonly number[]): void {
    this.#indexes = new Set(unusual.slice(0, KEPT.items));
  }

  shownOf(length: number): number[] {
    const all = new Set([...upTo(KEPT.head), ...this.#indexes, length - 1]);
    return [...all].filter((index) => index < length).sort((one, other) => one - other);
  }
}

export function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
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
    const indexes = touched().shownOf(size);
    const items = this.take(indexes, itemAt);
    return { kind: 'list', size, items, keys: indexes.slice(0, items.length).map(String) };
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
