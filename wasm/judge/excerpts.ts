// The start of a long text under a title, for a terminal or a student's sheet.
import type { Evidence } from './verdict.ts';

const MAX_LINES = 40;
/** A sheet is read in an editor, where a long line does no harm. */
const SHEET_COLUMNS = 4000;

function truncate(line: string, columns: number): string {
  if (line.length <= columns) {
    return line;
  }
  return `${line.slice(0, columns)}... (${line.length} characters)`;
}

export function excerpt(title: string, text: string, columns = SHEET_COLUMNS): string {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const shown = lines.slice(0, MAX_LINES).map((line) => truncate(line, columns));
  if (lines.length > MAX_LINES) {
    shown.push(`... (${lines.length} lines in all)`);
  }
  return `--- ${title} ---\n${text === '' ? '(nothing)' : shown.join('\n')}`;
}

export function excerptsOf({ input, expected, output }: Evidence): string[] {
  const answer = expected === null ? [] : [excerpt('Expected output', expected)];
  return [excerpt('Failing input', input), ...answer, excerpt('Your output', output)];
}
