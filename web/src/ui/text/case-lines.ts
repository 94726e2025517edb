// Between the lines of the text boxes and the cases that they belong to.

/** The last case that starts on or before a line. `starts` is in rising order. */
export function caseAtLine(starts: Int32Array, line: number): number {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= line) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}
