// Between the lines of the text boxes and the cases that they belong to.
import { countBelow } from '../../numbers.ts';

/** The last case that starts on or before a line. `starts` is in rising order. */
export function caseAtLine(starts: Int32Array, line: number): number {
  return Math.max(0, countBelow(starts, line + 1) - 1);
}
