// The difference between two texts, as one replaced stretch.

export interface Patch {
  readonly from: number;
  readonly removed: string;
  readonly inserted: string;
}

export const NO_CHANGE: Patch = { from: 0, removed: '', inserted: '' };

/** Comparing whole blocks first is many times faster on a large text than going by character. */
const BLOCK_SIZES = [4096, 1];

function commonLength(most: number, same: (start: number, end: number) => boolean): number {
  let length = 0;
  for (const size of BLOCK_SIZES) {
    while (length + size <= most && same(length, length + size)) {
      length += size;
    }
  }
  return length;
}

/** A slice keeps its whole text in memory for as long as it is kept itself, so a short one is copied. */
function stretchOf(text: string, from: number, to: number): string {
  const slice = text.slice(from, to);
  return 2 * slice.length < text.length ? structuredClone(slice) : slice;
}

export function diff(before: string, after: string): Patch {
  if (before === after) {
    return NO_CHANGE;
  }
  const shorter = Math.min(before.length, after.length);
  const fromEnd = (text: string, start: number, end: number): string =>
    text.slice(text.length - end, text.length - start);

  const from = commonLength(
    shorter,
    (start, end) => before.slice(start, end) === after.slice(start, end),
  );
  const tail = commonLength(
    shorter - from,
    (start, end) => fromEnd(before, start, end) === fromEnd(after, start, end),
  );

  return {
    from,
    removed: stretchOf(before, from, before.length - tail),
    inserted: stretchOf(after, from, after.length - tail),
  };
}

export function apply(text: string, { from, removed, inserted }: Patch): string {
  return text.slice(0, from) + inserted + text.slice(from + removed.length);
}

export function invert({ from, removed, inserted }: Patch): Patch {
  return { from, removed: inserted, inserted: removed };
}

/** One patch for two in a row, given the text between them. It looks only at what they touch. */
export function compose(first: Patch, between: string, second: Patch): Patch {
  if (first === NO_CHANGE) {
    return second;
  }
  if (second === NO_CHANGE) {
    return first;
  }
  const from = Math.min(first.from, second.from);
  const to = Math.max(first.from + first.inserted.length, second.from + second.removed.length);
  const across = (patch: Patch): string =>
    apply(between.slice(from, to), { ...patch, from: patch.from - from });
  return structuredClone({ from, removed: across(invert(first)), inserted: across(second) });
}
