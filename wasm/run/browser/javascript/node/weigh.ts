// Finds how much memory a long array, Map or Set would hold in Node.

export type Collection = unknown[] | Map<unknown, unknown> | Set<unknown>;

/** Shorter arrays and strings are mostly garbage. Longer ones are counted as they are made. */
export const LONG = 256;
export const ELEMENT_BYTES = 8;
/** The least that an object takes in Node, with its place in an array. */
export const OBJECT_BYTES = 40;

const ENTRY_BYTES = 24;
const SAMPLE = 128;
/** A Set takes under 2 ** 24 items. */
const MOST_SEEN = 15_000_000;
/** A state, its board, and the board's rows. */
const DEPTH = 3;

export function sizeOf(collection: Collection): number {
  return Array.isArray(collection) ? collection.length : collection.size;
}

export function isCollection(value: unknown): value is Collection {
  return Array.isArray(value) || value instanceof Map || value instanceof Set;
}

/** Leaves out whatever is in `seen`, and adds the rest to it. */
function bytesOf(value: unknown, seen: Set<unknown>, depth: number): number {
  const isShortText = typeof value === 'string' && value.length < LONG;
  const isObject = typeof value === 'object' && value !== null;
  if (depth === 0 || !(isShortText || isObject) || seen.has(value)) {
    return 0;
  }
  seen.add(value);

  if (typeof value === 'string') {
    return ENTRY_BYTES + value.length;
  }
  if (ArrayBuffer.isView(value)) {
    return OBJECT_BYTES + (value.byteLength < LONG ? value.byteLength : 0);
  }
  if (value instanceof Map || value instanceof Set) {
    return OBJECT_BYTES + value.size * ENTRY_BYTES;
  }
  if (Array.isArray(value) && value.length >= LONG) {
    return OBJECT_BYTES;
  }
  return OBJECT_BYTES + bytesOfAll(Object.values(value), seen, depth - 1);
}

function bytesOfAll(values: readonly unknown[], seen: Set<unknown>, depth: number): number {
  return values.reduce<number>(
    (bytes, value) => bytes + ELEMENT_BYTES + bytesOf(value, seen, depth),
    0,
  );
}

/** An array's newest items. A Map or a Set gives only its oldest cheaply. */
function sampleOf(collection: Collection, count: number): unknown[] {
  if (Array.isArray(collection)) {
    return collection.slice(-count);
  }
  const values = collection.values();
  return Array.from({ length: count }, () => values.next().value);
}

/** Quick, but too high if the items share many things between them. */
export function estimateBytes(collection: Collection): number {
  const sample = sampleOf(collection, 2 * SAMPLE);
  // The first half only finds what the items share, which must not be counted for each of them.
  const seen = new Set();
  bytesOfAll(sample.slice(0, SAMPLE), seen, DEPTH);
  return (bytesOfAll(sample.slice(SAMPLE), seen, DEPTH) / SAMPLE) * sizeOf(collection);
}

/** Counts everything once. That is slow, so it ends as soon as it has passed `enough`. */
export function countBytes(collection: Collection, enough: number): number {
  const seen = new Set();
  let bytes = 0;
  for (const value of collection.values()) {
    bytes += ELEMENT_BYTES + bytesOf(value, seen, DEPTH);
    if (bytes > enough || seen.size > MOST_SEEN) {
      break;
    }
  }
  return bytes;
}
