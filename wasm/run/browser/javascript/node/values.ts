// A variable's value, for a recording. None of the program's own code is called.
import { textOf, type Value } from '../../../../judge/steps/value.ts';
import { Allowance, firstOf, KEPT, quoted, TOO_DEEP, Touched } from '../../steps/excerpts.ts';
import { EventEmitter } from './ports.ts';

type List = ArrayLike<unknown> & { slice(): unknown[] };

/** Each step compares a long list with a copy, so only so many of its items are watched. */
const MOST_WATCHED = 2 ** 20;
const DIMENSIONS_WATCHED = 3;

const longLists = new WeakMap<List, { copy: unknown[]; touched: Touched }>();

function isList(value: unknown): value is List {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** Functions, streams and iterators are not. */
export function isShown(value: unknown): boolean {
  const isObject = typeof value === 'object' && value !== null;
  const isTool =
    isObject &&
    (value instanceof EventEmitter ||
      /Generator|Iterator|Promise|global|Scope/.test({}.toString.call(value)));
  return typeof value !== 'function' && !isTool;
}

function watchedLength({ length }: ArrayLike<unknown>): number {
  return Math.min(length, MOST_WATCHED);
}

function copyOf(value: unknown, depth = DIMENSIONS_WATCHED): unknown {
  if (depth === 0 || !isList(value)) {
    return value;
  }
  return Array.from({ length: watchedLength(value) }, (_, index) =>
    copyOf(value[index], depth - 1),
  );
}

function isSame(value: unknown, copy: unknown, depth = DIMENSIONS_WATCHED): boolean {
  if (Object.is(value, copy) || depth === 0 || !isList(value) || !isList(copy)) {
    return Object.is(value, copy);
  }
  const differs = (index: number): boolean => !isSame(value[index], copy[index], depth - 1);
  return (
    watchedLength(value) === watchedLength(copy) && indexesWhere(value, differs, 1).length === 0
  );
}

function indexesWhere(list: List, holds: (index: number) => boolean, most: number): number[] {
  const found: number[] = [];
  const length = watchedLength(list);
  for (let index = 0; index < length && found.length < most; index++) {
    if (holds(index)) {
      found.push(index);
    }
  }
  return found;
}

function touchedIn(list: List): Touched {
  const known = longLists.get(list);
  const hasChanged = (index: number): boolean => !isSame(list[index], known?.copy[index]);
  const changed = known && indexesWhere(list, hasChanged, KEPT.items + 1);
  if (known !== undefined && changed !== undefined && changed.length <= KEPT.items) {
    for (const index of changed) {
      known.copy[index] = copyOf(list[index], DIMENSIONS_WATCHED - 1);
    }
    known.touched.add(changed);
    return known.touched;
  }

  const touched = new Touched();
  const last = list[list.length - 1];
  touched.startOver(indexesWhere(list, (index) => !isSame(list[index], last), KEPT.items));
  longLists.set(list, { copy: copyOf(list) as unknown[], touched });
  return touched;
}

function scalarText(value: unknown): string {
  if (typeof value === 'string') {
    return quoted(value);
  }
  if (typeof value === 'bigint') {
    return textOf(`${value}n`, KEPT.characters);
  }
  return Object.is(value, -0) ? '-0' : String(value);
}

function read(value: unknown, allowance: Allowance, depth: number): Value {
  if (!isShown(value)) {
    return `<${typeof value}>`;
  }
  if (typeof value !== 'object' || value === null) {
    return scalarText(value);
  }
  if (depth > KEPT.depth) {
    return TOO_DEEP;
  }

  const inner = (item: unknown): Value => read(item, allowance, depth + 1);
  if (isList(value)) {
    const itemAt = (index: number): Value => (index in value ? inner(value[index]) : null);
    return allowance.list(value.length, itemAt, () => touchedIn(value));
  }
  if (value instanceof Set) {
    return { kind: 'set', size: value.size, items: allowance.take(firstOf(value), inner) };
  }
  if (value instanceof Map) {
    const items = allowance.take(firstOf(value.values()), inner);
    const keys = firstOf(value.keys(), items.length).map((key) =>
      textOf(inner(key), KEPT.characters),
    );
    return { kind: 'map', size: value.size, items, keys };
  }
  const names = Object.keys(value);
  const fieldOf = (name: string): Value =>
    inner(Object.getOwnPropertyDescriptor(value, name)?.value);
  const items = allowance.take(firstOf(names), fieldOf);
  return { kind: 'record', size: names.length, items, keys: names.slice(0, items.length) };
}

export function recordedValueOf(value: unknown): Value {
  return read(value, new Allowance(), 0);
}
