// An input and its outputs, for paper, where nothing scrolls.
import type { JSX } from 'preact';
import type { Evidence } from '../../../../../wasm/judge/verdict.ts';
import { differenceAt, linesOf } from '../excerpt.ts';
import { Listing, type ListingProps } from '../Listing.tsx';

/** A taller text runs in as many columns as its longest line allows. */
const ONE_COLUMN_LINES = 12;

export function PrintedText(props: ListingProps & { readonly mostLines: number }): JSX.Element {
  const lines = linesOf(props.text).slice(0, props.mostLines);
  if (lines.length <= ONE_COLUMN_LINES) {
    return <Listing {...props} />;
  }

  const longest = Math.max(...lines.map((line) => line.length));
  return (
    <div class="in-columns" style={{ '--longest': longest }}>
      <Listing {...props} />
    </div>
  );
}

export function PrintedRun(props: {
  readonly evidence: Evidence;
  readonly mostLines: number;
}): JSX.Element {
  const { mostLines } = props;
  const { input, output, expected, wrongLine: line } = props.evidence;

  return (
    <div class="listings">
      <PrintedText title="Input" text={input} mostLines={mostLines} />
      {line !== undefined && expected !== null && (
        <PrintedText
          title="Expected"
          text={expected}
          tone="good"
          difference={differenceAt(line, output)}
          mostLines={mostLines}
        />
      )}
      <PrintedText
        title="The program printed"
        text={output}
        tone={line ? 'bad' : undefined}
        difference={differenceAt(line, expected)}
        mostLines={mostLines}
      />
    </div>
  );
}
