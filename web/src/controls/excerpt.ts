// The part of a text that is worth showing, with one line's difference from another text marked.

const MOST_LINES = 200;
const LINES_BEFORE = 4;
const MOST_COLUMNS = 300;
const COLUMNS_BEFORE = 20;

export interface ExcerptLine {
  /** From 1. */
  readonly number: number;
  readonly before: string;
  /** Null in a line that is not marked. Empty where the other text has something more. */
  readonly marked: string | null;
  readonly after: string;
}

export interface Excerpt {
  readonly rows: readonly ExcerptLine[];
  readonly lineCount: number;
  /** True if the text ends before the line that is to be marked. */
  readonly endsEarly: boolean;
}

export interface Difference {
  /** From 1. */
  readonly line: number;
  readonly other: string;
}

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

function clipped(text: string): string {
  return text.length > MOST_COLUMNS ? `${text.slice(0, MOST_COLUMNS)}…` : text;
}

function markedRow(number: number, line: string, other: string): ExcerptLine {
  const shared = Math.min(line.length, other.length);
  let start = 0;
  while (start < shared && line[start] === other[start]) {
    start += 1;
  }
  let tail = 0;
  while (tail < shared - start && line.at(-1 - tail) === other.at(-1 - tail)) {
    tail += 1;
  }

  const from = Math.max(0, start - COLUMNS_BEFORE);
  return {
    number,
    before: (from > 0 ? '…' : '') + line.slice(from, start),
    marked: clipped(line.slice(start, line.length - tail)),
    after: clipped(line.slice(line.length - tail)),
  };
}

export function excerptOf(text: string, difference?: Difference, mostLines = MOST_LINES): Excerpt {
  const lines = linesOf(text);
  const wrong = difference?.line ?? 0;
  const first = Math.max(0, wrong - 1 - Math.min(LINES_BEFORE, Math.floor(mostLines / 2)));

  const rows = lines.slice(first, first + mostLines).map((line, index): ExcerptLine => {
    const number = first + index + 1;
    return difference?.line === number
      ? markedRow(number, line, linesOf(difference.other)[number - 1] ?? '')
      : { number, before: clipped(line), marked: null, after: '' };
  });
  return { rows, lineCount: lines.length, endsEarly: wrong > lines.length };
}
