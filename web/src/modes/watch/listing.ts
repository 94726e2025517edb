// A method's header as Watch shows it, and what the call stack has to say about its lines.
import { cppLanguage } from '@codemirror/lang-cpp';
import type { Language } from '@codemirror/language';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { clamp } from '../../numbers.ts';
import type { Frame } from './call-stack.ts';

export interface Token {
  readonly text: string;
  readonly classes: string;
}

export interface CodeLine {
  /** In the file, from 1. */
  readonly number: number;
  readonly text: string;
  readonly tokens: readonly Token[];
}

/** See core/puzzle/watcher.hpp. */
const REPORT = /^\s*(const auto \w+ = )?watch\./;
const FORMATTER_SWITCH = /^\s*\/\/ clang-format/;

export function highlightedLines(
  source: string,
  parser: Language['parser'] = cppLanguage.parser,
): CodeLine[] {
  const rows: Token[][] = [[]];
  highlightCode(
    source,
    parser.parse(source),
    classHighlighter,
    (text, classes) => rows.at(-1)?.push({ text, classes }),
    () => rows.push([]),
  );
  return rows.map((tokens, index) => ({
    number: index + 1,
    text: tokens.map(({ text }) => text).join(''),
    tokens,
  }));
}

/** Such a line is no part of the algorithm. */
export function isFolded({ text }: CodeLine): boolean {
  return REPORT.test(text) || FORMATTER_SWITCH.test(text);
}

/** The line that names the function which this line is in. */
export function headOf(lines: readonly CodeLine[], number: number): number {
  const report = lines.slice(0, number).findLast(({ text }) => text.includes('watch.call('));
  return (report?.number ?? number + 1) - 1;
}

/** How many calls a statement joins with `||`. The headers give each a line of its own. */
function operandCount(lines: readonly CodeLine[], first: number): number {
  return lines.slice(first - 1).findIndex(({ text }) => !text.endsWith('||')) + 1;
}

/** In a chain of `||`, the line of the call that is running, or that gave the result. */
export function lineOf(lines: readonly CodeLine[], { place, results }: Frame): number {
  const operand = place.returned === null ? results.length : results.length - 1;
  return place.line + clamp(operand, 0, operandCount(lines, place.line) - 1);
}

export const SKIPPED = 'skipped';

/** By line: what its call has returned, or that a short circuit has skipped it. */
export function remarksOf(
  lines: readonly CodeLine[],
  stack: readonly Frame[],
): Map<number, string> {
  const remarks = new Map<number, string>();
  for (const { place, results } of stack.toReversed()) {
    for (let operand = 0; operand < operandCount(lines, place.line); operand++) {
      const remark = results[operand] ?? (results.length > 0 && place.returned && SKIPPED);
      if (remark) {
        remarks.set(place.line + operand, remark);
      }
    }
  }
  return remarks;
}
