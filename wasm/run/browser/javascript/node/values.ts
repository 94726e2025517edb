// A variable's value, for a recording. None of the program's own code is called.
import { textOf, type Value } from '../../../../judge/steps/value.ts';
import { Allowance, firstOf, KEPT, quoted, TOO_DEEP, Touched } from '../../steps/excerpts.ts';
import { EventEmitter } from './ports.ts';

type List = ArrayLike<unknown> & { slice(start: number, end: number): unknown[] };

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
  // A Buffer's own `slice` shares its memory.
  const { slice } = value instanceof Uint8Array ? Uint8Array.prototype : value;
  const copy: unknown[] = Reflect.apply(slice, value, [0, MOST_WATCHED]);
  return isList(copy[0]) ? copy.map((row) => copyOf(row, depth - 1)) : copy;
}

function isSame(value: unknown, copy: unknown, depth: number): boolean {
  if (depth === 0 || !isList(value) || !isList(copy)) {
    return Object.is(value, copy);
  }
  return (
    watchedLength(value) === watchedLength(copy) && changedIn(value, copy, 1, depth).length === 0
  );
}

/** This runs over every item at each step, so it calls nothing for one that is plainly the same. */
function changedIn(list: List, copy: ArrayLike<unknown>, most: number, depth: number): number[] {
  const changed: number[] = [];
  const length = watchedLength(list);
  for (let index = 0; index < length; index++) {
    const isChanged = list[index] !== copy[index] && !isSame(list[index], copy[index], depth - 1);
    if (isChanged && changed.push(index) === most) {
      break;
    }
  }
  return changed;
}

function touchedIn(list: List): Touched {
  const known = longLists.get(list);
  const changed = known && changedIn(list, known.copy, KEPT.items + 1, DIMENSIONS_WATCHED);
  if (known !== undefined && changed !== undefined && changed.length <= KEPT.items) {
    for (const index of changed) {
      known.copy[index] = copyOf(list[index], DIMENSIONS_WATCHED - 1);
    }
    known.touched.add(changed);
    return known.touched;
  }

  const touched = new Touched();
  const likeTheLast = Array(watchedLength(list)).fill(list[list.length - 1]);
  touched.startOver(changedIn(list, likeTheLast, KEPT.items, DIMENSIONS_WATCHED));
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
