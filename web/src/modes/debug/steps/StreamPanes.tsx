// How much input a step has come through, and the output so far beside the expected one.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { toText } from '../../../../../wasm/api/bytes.ts';
import type { RecordedRun } from '../../../../../wasm/judge/steps/record.ts';
import type { Evidence } from '../../../../../wasm/judge/verdict.ts';
import { Listing, withBlanks } from '../../../controls/Listing.tsx';
import { withCommas } from '../../../wording.ts';
import { linesUpTo, type Piece, printingsIn } from './pieces.ts';
import { spanOf } from './replay.ts';
import { keepInView } from './scrolling.ts';

/** So much of the input is shown on each side of where the reading is. */
const INPUT_BYTES = 1000;

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface StreamProps {
  readonly run: RecordedRun;
  readonly step: number;
  readonly onGoTo: (step: number) => void;
}

function InputPane({ run: { recording, input }, step }: StreamProps): JSX.Element {
  const [before, read] = spanOf(recording, step, 'read');
  const first = Math.max(0, read - INPUT_BYTES);
  const part = (start: number, end: number) =>
    withBlanks(toText(input.subarray(Math.max(first, start), end)));
  const figure = useRef<HTMLElement>(null);
  useLayoutEffect(() => keepInView(figure.current, '.place'), [read]);

  return (
    <div class="listing input-pane">
      <p>
        Read{' '}
        <span>
          {withCommas(read)} of {withCommas(input.length)} bytes
        </span>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <figure ref={figure} aria-label="Input so far" tabIndex={0}>
        <div>
          {part(0, before)}
          <span class="changed">{part(before, read)}</span>
          <span class="place" />
          <span class="unread">{part(read, read + INPUT_BYTES)}</span>
        </div>
      </figure>
    </div>
  );
}

function PieceText({ before, wrong, after }: Piece): JSX.Element {
  return (
    <>
      {withBlanks(before)}
      {wrong !== '' && <mark>{withBlanks(wrong)}</mark>}
      {withBlanks(after)}
    </>
  );
}

/** The pieces are one stop for Tab, and the arrow keys move between them. */
function moveBetweenPieces(event: KeyboardEvent): void {
  const pieces = [...(event.currentTarget as Element).querySelectorAll('button')];
  const move = ARROWS[event.key];
  if (move !== undefined) {
    event.preventDefault();
    pieces[pieces.indexOf(event.target as HTMLButtonElement) + move]?.focus();
  }
}

function OutputPane({ run, step, onGoTo }: StreamProps): JSX.Element {
  const printings = useMemo(() => printingsIn(run.recording), [run]);
  const lines = linesUpTo(run, printings, step);
  const last = lines.at(-1)?.pieces.at(-1);
  const figure = useRef<HTMLElement>(null);
  useLayoutEffect(() => keepInView(figure.current, '.changed mark, [tabindex="0"]'), [step]);

  const shown = (piece: Piece, index: number): JSX.Element => {
    const { step: printer } = piece;
    if (printer === undefined) {
      return <PieceText key={index} {...piece} />;
    }
    return (
      <button
        key={index}
        type="button"
        class={printer === step ? 'changed' : undefined}
        title={`Go to step ${withCommas(printer)}, which printed this`}
        tabIndex={piece === last ? 0 : -1}
        onClick={() => onGoTo(printer)}
      >
        <PieceText {...piece} />
      </button>
    );
  };
  return (
    <div class="listing output-pane bad">
      <p>Output so far</p>
      <figure ref={figure} aria-label="Output so far" onKeyDown={moveBetweenPieces}>
        {lines.map(({ number, pieces }) => (
          <div key={number} data-line={number}>
            {pieces.map(shown)}
          </div>
        ))}
        {lines.length === 0 && <i>nothing</i>}
      </figure>
    </div>
  );
}

export function StreamPanes(props: StreamProps & { readonly evidence: Evidence }): JSX.Element {
  const { output, expected, wrongLine, isDisagreement } = props.evidence;
  const expectedPane = useMemo(
    () =>
      expected !== null && (
        <Listing
          title={isDisagreement ? "The reference's" : 'Expected output'}
          text={expected}
          tone="good"
          difference={wrongLine ? { line: wrongLine, other: output } : undefined}
        />
      ),
    [props.evidence],
  );
  return (
    <div class="stream-panes">
      <InputPane {...props} />
      {props.run.recording.printed ? (
        <OutputPane {...props} />
      ) : (
        <Listing title="All the output" text={output} />
      )}
      {expectedPane}
    </div>
  );
}
