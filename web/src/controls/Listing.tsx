// Inputs and outputs, with their spaces made visible and a difference marked.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { pluralised } from '../wording.ts';
import { type Difference, excerptOf } from './excerpt.ts';
import './listing.css';

interface ListingProps {
  readonly title: string;
  readonly text: string;
  readonly tone?: 'good' | 'bad';
  readonly difference?: Difference;
  /** For messages, whose spacing and line numbers do not matter. */
  readonly plain?: boolean;
  readonly mostLines?: number;
}

/** The style sheet draws the dots, so that the text can be copied as it is. */
export function withBlanks(text: string): Array<string | JSX.Element> {
  return text.split(/( +|\t)/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class={part === '\t' ? 'tab' : 'spaces'}>
        {part}
      </span>
    ),
  );
}

export function Listing(props: ListingProps): JSX.Element {
  const { title, text, tone, difference, plain, mostLines } = props;
  const { rows, lineCount, endsEarly } = useMemo(
    () => excerptOf(text, difference, mostLines),
    [text, difference?.line, difference?.other, mostLines],
  );
  const longest = Math.max(
    0,
    ...rows.map((row) => (row.before + (row.marked ?? '') + row.after).length),
  );

  return (
    <div
      class={['listing', tone, plain && 'plain'].filter(Boolean).join(' ')}
      style={{ '--longest': longest }}
    >
      <p>
        {title}
        {rows.length < lineCount && <span> (part of {pluralised(lineCount, 'line')})</span>}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <figure class={text.endsWith('\n') ? undefined : 'unended'} aria-label={title} tabIndex={0}>
        {rows.map(({ number, before, marked, after }) => (
          <div key={number} data-line={number} class={marked === null ? undefined : 'differs'}>
            {withBlanks(before)}
            {marked !== null && <mark>{withBlanks(marked)}</mark>}
            {withBlanks(after)}
          </div>
        ))}
        {(endsEarly || lineCount === 0) && <i>{lineCount === 0 ? 'nothing' : 'nothing more'}</i>}
      </figure>
    </div>
  );
}

interface OutputsProps {
  readonly output: string;
  readonly expected: string | null;
  /** True if `expected` is only what the user's other program has printed. */
  readonly isDisagreement?: boolean;
  /** The first wrong line, from 1. */
  readonly wrongLine?: number;
  readonly mostLines?: number;
}

/** A program's output, beside a right one. */
export function Outputs({
  output,
  expected,
  isDisagreement,
  wrongLine: line,
  mostLines,
}: OutputsProps): JSX.Element {
  return (
    <div class="listings">
      {expected !== null && (
        <Listing
          title={isDisagreement ? 'The reference printed' : 'Expected'}
          text={expected}
          tone="good"
          difference={line ? { line, other: output } : undefined}
          mostLines={mostLines}
        />
      )}
      <Listing
        title="Your program printed"
        text={output}
        tone={line ? 'bad' : undefined}
        difference={line ? { line, other: expected ?? '' } : undefined}
        mostLines={mostLines}
      />
    </div>
  );
}
