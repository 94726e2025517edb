// The start of a failure's input and outputs, as plain text for a student.
import type { Evidence } from '../verdict.ts';

const MOST = { lines: 40, characters: 4000 };

export function excerpt(title: string, text: string): string {
  const whole = text.replace(/\n$/, '');
  const start = whole.slice(0, MOST.characters).split('\n').slice(0, MOST.lines).join('\n');
  const cut = start.length < whole.length ? `, cut from ${text.length} characters` : '';
  return `--- ${title}${cut} ---\n${text === '' ? '(nothing)' : start}`;
}

export function excerptsOf({ input, expected, output }: Evidence): string[] {
  const answer = expected === null ? [] : [excerpt('Expected output', expected)];
  return [excerpt('Failing input', input), ...answer, excerpt('Your output', output)];
}
