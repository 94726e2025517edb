/** If the range is empty, as in a list with no items, the result is `low`. */
export function clamp(value: number, low: number, high: number): number;
export function clamp(value: bigint, low: bigint, high: bigint): bigint;
export function clamp(
  value: number | bigint,
  low: number | bigint,
  high: number | bigint,
): number | bigint {
  const capped = value > high ? high : value;
  return capped < low ? low : capped;
}

/** From `first` up to, but not including, `end`. */
export function indexes(first: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
}

/** How many of these numbers, which are in rising order, are less than `limit`. */
export function countBelow(sorted: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((sorted[middle] ?? 0) < limit) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}
