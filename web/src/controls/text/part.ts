// The lines of a long text that its box holds. The editor keeps a string for each line, which for
// short lines takes many times the memory of the text.
import { diff } from '../../document/patch.ts';
import { countLineEnds, lineEndOf, withPlainLineEnds } from '../../lines.ts';
import { clamp } from '../../numbers.ts';

/** A part has about this many characters, and a text of no more is held whole. */
export const PART_SIZE = 1_000_000;

/** Whole lines of a text, less the last one's line end. */
export interface Part {
  readonly text: string;
  readonly from: number;
  readonly to: number;
  readonly linesBefore: number;
  readonly linesAfter: number;
}

export function partAround(text: string, offset: number): Part {
  const end = lineEndOf(text);
  const start = clamp(offset - PART_SIZE / 2, 0, text.length - PART_SIZE);
  const from = start === 0 ? 0 : text.lastIndexOf(end, start - 1) + 1;
  const nextEnd = text.indexOf(end, start + PART_SIZE);
  const to = nextEnd < 0 ? text.length : nextEnd - (text[nextEnd - 1] === '\r' ? 1 : 0);
  return {
    text,
    from,
    to,
    linesBefore: countLineEnds(text.slice(0, from)),
    linesAfter: countLineEnds(text.slice(to)),
  };
}

export function boxTextOf({ text, from, to }: Part): string {
  return withPlainLineEnds(text.slice(from, to));
}

export function isWhole({ linesBefore, linesAfter }: Part): boolean {
  return linesBefore === 0 && linesAfter === 0;
}

/** The part, and its text, after an edit in the box. */
export function withLines(part: Part, lines: string): Part {
  const before = withPlainLineEnds(part.text.slice(0, part.from));
  const after = withPlainLineEnds(part.text.slice(part.to));
  const from = before.length;
  return { ...part, text: before + lines + after, from, to: from + lines.length };
}

/** The part to hold when the text has changed from outside: the one that has the change. */
export function withText(part: Part, text: string): Part {
  const { from, removed, inserted } = diff(part.text, text);
  const isInside = from >= part.from && from + removed.length <= part.to;
  return isInside && inserted.length < PART_SIZE / 2
    ? { ...part, text, to: part.to + inserted.length - removed.length }
    : partAround(text, from);
}
