// A variable's value, in a form that suits every language.

/** A number, a character or a text is kept as it is written. Null has never been set. */
export type Value = string | null | Group;

export interface Group {
  readonly kind: 'list' | 'tuple' | 'set' | 'map' | 'record';
  /** How many items it has. A large one keeps only some. */
  readonly size: number;
  readonly items: readonly Value[];
  /** The key, field name or index of each item. Left out where the items are the first ones. */
  readonly keys?: readonly string[];
}

export const NEVER_SET = 'never set';

const BRACKETS = { list: '[]', tuple: '()', set: '{}', map: '{}', record: '{}' };

export function isGroup(value: Value | undefined): value is Group {
  return typeof value === 'object' && value !== null;
}

/** True if no part of it has been set. */
export function isUnset(value: Value): boolean {
  return isGroup(value) ? value.items.length > 0 && value.items.every(isUnset) : value === null;
}

function keyAt({ keys }: Group, index: number): string {
  return keys?.[index] ?? String(index);
}

/** On one line, of about `room` characters at most. */
export function textOf(value: Value, room = 40): string {
  if (!isGroup(value)) {
    const text = value ?? NEVER_SET;
    return text.length > room + 10 ? `${text.slice(0, room)}…` : text;
  }

  const hasNames = value.kind === 'map' || value.kind === 'record';
  const parts: string[] = [];
  let left = room;
  for (const [index, item] of value.items.entries()) {
    const key = keyAt(value, index);
    if (left <= 0 || (!hasNames && key !== String(index))) {
      break;
    }
    const part = (hasNames ? `${key}: ` : '') + (item === null ? '?' : textOf(item, left));
    parts.push(part);
    left -= part.length + 2;
  }
  const [open, close] = BRACKETS[value.kind];
  return `${open}${[...parts, ...(parts.length < value.size ? ['…'] : [])].join(', ')}${close}`;
}

function isSameList<Item>(one: readonly Item[] = [], other: readonly Item[] = []): boolean {
  return (
    one === other ||
    (one.length === other.length && one.every((item, index) => item === other[index]))
  );
}

export function itemsByKey(value: Value | undefined): Map<string, Value> {
  return new Map(isGroup(value) ? value.items.map((item, at) => [keyAt(value, at), item]) : []);
}

/** An equal value that reuses the parts of `old` that have not changed, or `old` itself. */
export function sharedWith(value: Value, old: Value | undefined): Value {
  if (value === old || !isGroup(value) || !isGroup(old)) {
    return value;
  }
  const hasSameKeys = isSameList(value.keys, old.keys);
  const oldItems = hasSameKeys ? undefined : itemsByKey(old);
  const items = value.items.map((item, index) =>
    sharedWith(item, oldItems ? oldItems.get(keyAt(value, index)) : old.items[index]),
  );
  const isSame = hasSameKeys && value.kind === old.kind && value.size === old.size;
  return isSame && isSameList(items, old.items) ? old : { ...value, items };
}

export interface Difference {
  /** What follows the variable's name, such as "[2][0]" or ".x". */
  readonly path: string;
  readonly value: Value;
}

/** The smallest part that holds all of a change. The two values must share what is the same. */
export function differenceOf(value: Value, old: Value | undefined): Difference {
  if (!isGroup(value) || !isGroup(old) || value.kind === 'set' || value.kind === 'tuple') {
    return { path: '', value };
  }
  const oldItems = itemsByKey(old);
  const changed = [...itemsByKey(value)].filter(([key, item]) => item !== oldItems.get(key));
  const [first] = changed;
  const hasLostItems = value.size < old.size;
  if (first === undefined || changed.length > 1 || hasLostItems || value.kind !== old.kind) {
    return { path: '', value };
  }
  const [key, item] = first;
  const inner = differenceOf(item, oldItems.get(key));
  const name = value.kind === 'record' ? `.${key}` : `[${key}]`;
  return { path: name + inner.path, value: inner.value };
}
