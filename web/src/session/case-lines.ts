// Between the lines of the input or output, and the cases that they belong to.
import type { View } from '../engine/api.ts';
import type { LineRange } from '../lines.ts';
import { countBelow } from '../numbers.ts';

/** It covers one block of cases, and says where the others start. */
export type Outline = Omit<View, 'output' | 'shown'>;

export type Side = 'input' | 'output';

export function covers({ firstCase, judged }: Outline, index: number): boolean {
  return index >= firstCase && index < firstCase + judged.length;
}

export function inputLinesOf(outline: Outline, index: number): LineRange {
  const place = index - outline.firstCase;
  return { first: outline.firstLines[place] ?? 0, last: outline.lastLines[place] ?? 0 };
}

export function outputLinesOf(outline: Outline, index: number): LineRange {
  const place = index - outline.firstCase;
  const first = outline.outputLines[place] ?? 1;
  return { first, last: first + (outline.answerSizes[place] ?? 0) - 1 };
}

/** The last case that starts on or before a line. In another block, that block's first case. */
export function caseAtLine(outline: Outline, side: Side, line: number): number {
  const block = outline.blocks.findLast((each) => each[`${side}Line`] <= line)?.firstCase ?? 0;
  if (block !== outline.firstCase) {
    return block;
  }
  const starts = side === 'input' ? outline.firstLines : outline.outputLines;
  return block + Math.max(0, countBelow(starts, line + 1) - 1);
}
