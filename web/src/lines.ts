// Finding lines in a text without splitting it, since it may have millions.

/** Lines count from 1. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

/** A CRLF ends with a line feed too. Only an old Mac's text has none. */
export function lineEndOf(text: string): string {
  return text.includes('\n') ? '\n' : '\r';
}

export function countLineEnds(text: string): number {
  const end = lineEndOf(text);
  let count = 0;
  for (let at = text.indexOf(end); at >= 0; at = text.indexOf(end, at + 1)) {
    count += 1;
  }
  return count;
}

/** Gives the text's length for a line past its end. */
export function startOfLine(text: string, line: number): number {
  const end = lineEndOf(text);
  let start = 0;
  for (let passed = 1; passed < line && start < text.length; passed++) {
    start = text.indexOf(end, start) + 1 || text.length;
  }
  return start;
}

export function linesIn(text: string, { first, last }: LineRange): string[] {
  const rest = text.slice(startOfLine(text, first));
  return rest.split(lineEndOf(text), last - first + 1);
}

/** A box shows every kind of line end as one break. The document keeps them until it is typed in. */
export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
