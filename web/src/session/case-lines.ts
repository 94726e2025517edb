// Between the lines of the input or output, and the cases that they belong to.
import type { Outline } from '../engine/api.ts';
import { countBelow } from '../numbers.ts';

/** Lines count from 1. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export function inputLinesOf({ firstLines, lastLines }: Outline, index: number): LineRange {
  return { first: firstLines[index] ?? 0, last: lastLines[index] ?? 0 };
}

export function outputLinesOf({ outputLines, answerSizes }: Outline, index: number): LineRange {
  const first = outputLines[index] ?? 1;
  return { first, last: first + (answerSizes[index] ?? 0) - 1 };
}

/** The last case that starts on or before a line. `starts` is in rising order. */
export function caseAtLine(starts: Int32Array, line: number): number {
  return Math.max(0, countBelow(starts, line + 1) - 1);
}
