// The user's answer to the current case, beside the right one, with the first difference marked.
import type { JSX } from 'preact';
import type { Fault } from '../../engine/api.ts';
import './comparison.css';

const LINES_BEFORE = 1;
const LINES_SHOWN = 3;
const COLUMNS_BEFORE = 20;
const COLUMNS_SHOWN = 60;

function linesAround(text: string, line: number): string[] {
  const first = Math.max(0, line - LINES_BEFORE);
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n', first + LINES_SHOWN);
  return lines.slice(first);
}

function firstDifference(one: string, other: string): number {
  let column = 0;
  while (column < one.length && one[column] === other[column]) {
    column += 1;
  }
  return column;
}

function Line({
  text,
  other,
}: {
  readonly text: string;
  readonly other: string | undefined;
}): JSX.Element {
  const column = text === other ? 0 : firstDifference(text, other ?? '');
  const from = Math.max(0, column - COLUMNS_BEFORE);
  const rest = text.slice(column, from + COLUMNS_SHOWN);
  const visible = rest.replace(/^ +| +$/g, (spaces) => '·'.repeat(spaces.length));
  return (
    <div>
      {from > 0 && '…'}
      {text.slice(from, column)}
      {text === other ? rest : <mark>{visible || '↵'}</mark>}
    </div>
  );
}

export function Comparison({ fault }: { readonly fault: Fault }): JSX.Element {
  const given = linesAround(fault.given, fault.line);
  const expected = linesAround(fault.expected, fault.line);
  const column = (title: string, tone: string, own: string[], others: string[]): JSX.Element => (
    <div class={tone}>
      <h2>
        {title}
        {fault.line > LINES_BEFORE && (
          <span class="muted"> from line {fault.line - LINES_BEFORE + 1}</span>
        )}
      </h2>
      <div class="lines">
        {own.map((text, index) => (
          <Line key={index} text={text} other={others[index]} />
        ))}
        {own.length === 0 && <i>nothing</i>}
      </div>
    </div>
  );

  return (
    <div class="comparison">
      {column('✗ Your answer', 'bad', given, expected)}
      {column('✓ A right answer', 'good', expected, given)}
      <p>{fault.message}</p>
    </div>
  );
}
