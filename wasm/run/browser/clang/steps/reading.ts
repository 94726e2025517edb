// Reads one variable from a running program's memory.
import { toText } from '../../../../api/bytes.ts';
import { sharedWith, textOf, type Value } from '../../../../judge/steps/value.ts';
import { Allowance, firstOf, KEPT, quoted, TOO_DEEP, Touched, upTo } from '../../steps/excerpts.ts';
import { scatteredAt, stringAt, vectorAt } from './containers.ts';
import type { Range } from './dwarf.ts';
import { isPrintable, scalarAt } from './scalars.ts';
import { type Shape, WORD_BYTES } from './shapes.ts';
import type { WatchedMemory } from './watched-memory.ts';

const UNREADABLE = '(cannot be read)';
const NOT_OWNED = "(points outside the program's memory)";

/** Past this, it takes too long to ask each row of a table whether a store was in it. */
const MOST_ROWS_ASKED = 10_000;

type Container = Extract<Shape, { kind: 'container' }>;

/** By a long list's address and the size of its items. It lasts for the whole run. */
export type TouchedLists = Map<string, Touched>;

function isCharacter(shape: Shape): boolean {
  return shape.kind === 'scalar' && shape.encoding === 'character';
}

export class Reading {
  /** The value stays the same until the program stores in one of these. */
  readonly ranges: [number, number][] = [];
  #allowance = new Allowance();

  constructor(
    private readonly memory: WatchedMemory,
    private readonly lists: TouchedLists,
  ) {}

  readonly word = (address: number): number => {
    this.#use(address, WORD_BYTES);
    return this.memory.word(address);
  };

  /** A wrong program's memory may hold anything. */
  valueAt(address: number, shape: Shape, depth = 0): Value {
    try {
      return depth > KEPT.depth ? TOO_DEEP : this.#read(address, shape, depth);
    } catch (error) {
      if (error instanceof RangeError) {
        return UNREADABLE;
      }
      throw error;
    }
  }

  #use(start: number, size: number): void {
    if (
      !(
        start >= this.memory.regions.globals &&
        size >= 0 &&
        start + size <= this.memory.bytes.length
      )
    ) {
      throw new RangeError('That is outside the memory.');
    }
    const last = this.ranges.at(-1);
    if (last !== undefined && last[0] <= start && start <= last[1]) {
      last[1] = Math.max(last[1], start + size);
    } else {
      this.ranges.push([start, start + size]);
    }
  }

  #read(address: number, shape: Shape, depth: number): Value {
    this.#use(address, shape.size);
    if (shape.kind === 'array') {
      return this.#array(address, shape.item, shape.length, depth);
    }
    if ('fields' in shape) {
      const items = this.#allowance.take(shape.fields, (field) =>
        this.valueAt(address + field.offset, field.shape, depth + 1),
      );
      const keys = shape.kind === 'record' ? shape.fields.map(({ name }) => name) : undefined;
      return { kind: shape.kind, size: shape.fields.length, items, keys };
    }
    if (!this.memory.isSet(address)) {
      return null;
    }

    switch (shape.kind) {
      case 'scalar':
        return scalarAt(this.memory.view, address, shape);
      case 'reference':
        return this.valueAt(this.word(address), shape.target(), depth);
      case 'pointer':
        return this.#pointee(this.word(address), shape.target(), depth);
      case 'bitset':
        return this.#bits(address, shape.length, ['0', '1']);
      case 'container':
        return this.#container(address, shape, depth);
      default:
        return TOO_DEEP;
    }
  }

  /** A pointer is shown as what it points at: an array up to its end, or one value. */
  #pointee(address: number, target: Shape, depth: number): Value {
    const { memory } = this;
    if (address === 0 || target.kind === 'hidden' || target.size === 0) {
      return address === 0 ? 'NULL' : `0x${address.toString(16)}`;
    }
    this.ranges.push([address, address + 1]);
    if (!memory.isUsable(address)) {
      return NOT_OWNED;
    }
    // A pointer to one of many records, such as a node in a pool, means only that one.
    const isOne = 'fields' in target && (depth > 0 || memory.isUsable(address - 1));
    const length = isOne ? 1 : Math.floor(memory.usableFrom(address) / target.size);
    return length > 1
      ? this.#array(address, target, length, depth)
      : this.valueAt(address, target, depth + 1);
  }

  #array(address: number, item: Shape, length: number, depth: number): Value {
    const text = isCharacter(item) ? this.#textIn(address, length) : undefined;
    return text ?? this.#list(address, item, length, depth);
  }

  /** Undefined unless the characters are a text that ends with a zero. */
  #textIn(address: number, length: number): string | undefined {
    const { memory } = this;
    this.#use(address, length);
    const bytes = memory.bytes.subarray(address, address + length);
    const end = bytes.indexOf(0);
    const start = bytes.subarray(0, Math.min(end, KEPT.characters));
    const isText =
      end > 0 &&
      memory.isSet(address + end) &&
      start.every((code, index) => isPrintable(code) && memory.isSet(address + index));
    return isText ? quoted(toText(start), end) : undefined;
  }

  #list(address: number, item: Shape, length: number, depth: number): Value {
    this.#use(address, length * item.size);
    // The rows of a board need not end with a zero, so each is a list, and all line up.
    const isRow = item.kind === 'array' && isCharacter(item.item);
    const itemAt = (index: number): Value => {
      const start = address + index * item.size;
      return isRow
        ? this.#list(start, item.item, item.length, depth + 1)
        : this.valueAt(start, item, depth + 1);
    };
    return this.#allowance.list(length, itemAt, () =>
      this.#touched(
        `${address} ${item.size}`,
        length,
        itemAt,
        this.#storedItems(address, item, length),
      ),
    );
  }

  #bits(address: number, length: number, texts: readonly [string, string]): Value {
    const size = Math.ceil(length / 8);
    this.#use(address, size);
    const itemAt = (index: number): Value => {
      const byte = this.memory.bytes[address + (index >> 3)] ?? 0;
      return byte & (1 << (index % 8)) ? texts[1] : texts[0];
    };
    // Bits are stored a word at a time, so those that stand out are taken as touched.
    const stored = this.memory.storesIn([address, address + size])?.flatMap(([start, end]) =>
      upTo(8 * Math.min(end - start, WORD_BYTES))
        .map((bit) => 8 * (start - address) + bit)
        .filter((index) => index < length && itemAt(index) !== itemAt(length - 1)),
    );
    return this.#allowance.list(length, itemAt, () =>
      this.#touched(`${address} bits`, length, itemAt, stored),
    );
  }

  /** The indexes that this step has stored in. Undefined if those are many, or not known. */
  #storedItems(address: number, item: Shape, length: number): number[] | undefined {
    const stores = this.memory.storesIn([address, address + length * item.size]);
    const indexes = new Set(this.#storedRows(address, item, length));
    for (const [start, end] of stores ?? []) {
      const first = Math.floor((start - address) / item.size);
      const count = Math.ceil((end - address) / item.size) - first;
      for (const offset of upTo(Math.min(count, KEPT.items + 1))) {
        indexes.add(first + offset);
      }
    }
    return stores === undefined || indexes.size > KEPT.items ? undefined : [...indexes];
  }

  /** A vector's items lie elsewhere, on the heap. */
  #storedRows(address: number, item: Shape, length: number): number[] {
    const { memory } = this;
    if (item.kind !== 'container' || item.layout !== 'vector' || length > MOST_ROWS_ASKED) {
      return [];
    }
    const heap: [number, number] = [memory.regions.heap, Number.POSITIVE_INFINITY];
    this.ranges.push(heap);
    const stores = memory.storesIn(heap)?.slice(0, KEPT.items) ?? [];
    const holdsStore = ([start, end]: Range): boolean =>
      stores.some(([stored]) => start <= stored && stored < end);
    return upTo(stores.length > 0 ? length : 0).filter((index) =>
      holdsStore(vectorAt(address + index * item.size, (at) => memory.word(at))),
    );
  }

  #touched(
    key: string,
    length: number,
    itemAt: (index: number) => Value,
    stored?: number[],
  ): Touched {
    const known = this.lists.get(key);
    const touched = known ?? new Touched();
    this.lists.set(key, touched);
    if (known === undefined || stored === undefined) {
      touched.startOver(this.#unlikeTheLast(length, itemAt));
    }
    touched.add(stored ?? []);
    return touched;
  }

  /** Among the first items. A list that was filled with one value has none. */
  #unlikeTheLast(length: number, itemAt: (index: number) => Value): number[] {
    const allowance = this.#allowance;
    const wholeItem = (index: number): Value => {
      this.#allowance = new Allowance();
      return itemAt(index);
    };
    const last = wholeItem(length - 1);
    const unlike = upTo(KEPT.items).filter((index) => sharedWith(wholeItem(index), last) !== last);
    this.#allowance = allowance;
    return unlike;
  }

  #container(address: number, shape: Container, depth: number): Value {
    const { layout, isMap } = shape;
    if (layout === 'string') {
      const [start, size] = stringAt(address, this.word, this.memory.bytes);
      this.#use(start, size);
      const shown = this.memory.bytes.subarray(start, start + Math.min(size, KEPT.characters));
      return quoted(toText(shown), size);
    }
    const item = shape.item();
    if (layout === 'vector' || layout === 'bits') {
      const [start, end] = vectorAt(address, this.word);
      if (start === 0) {
        return { kind: 'list', size: 0, items: [] };
      }
      return layout === 'bits'
        ? this.#bits(start, end, ['false', 'true'])
        : this.#list(start, item, Math.floor((end - start) / item.size), depth);
    }

    const { size, addresses } = scatteredAt(address, layout, item, this.word);
    const first = firstOf(addresses());
    const [key, value] = isMap && 'fields' in item ? item.fields : [];
    const items = this.#allowance.take(first, (at) =>
      this.valueAt(at + (value?.offset ?? 0), value?.shape ?? item, depth + 1),
    );
    if (key === undefined) {
      return { kind: layout === 'deque' || layout === 'list' ? 'list' : 'set', size, items };
    }
    const keys = first.map((at) => textOf(this.valueAt(at, key.shape, depth + 1), KEPT.characters));
    return { kind: 'map', size, items, keys };
  }
}
