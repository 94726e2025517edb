import type { JSX } from 'preact';
import { Listing, Outputs } from '../../controls/Listing.tsx';
import type { Fault, PuzzleId } from '../../engine/api.ts';
import { inputLinesOf, type LineRange, outputLinesOf } from '../../session/case-lines.ts';
import type { SolveContext, SolveModule, SolveProps } from './context.ts';
import './comparison.css';

/** The picture needs the room. */
const COMPARED_LINES = 3;

/** The user's answer to one case, beside the right one. */
export function Comparison({ fault }: { readonly fault: Fault }): JSX.Element {
  const { given, expected, line, message } = fault;
  return (
    <div class="comparison">
      <Outputs output={given} expected={expected} wrongLine={line + 1} mostLines={COMPARED_LINES} />
      <p>{message}</p>
    </div>
  );
}

function linesIn(text: string, { first, last }: LineRange): string {
  const lines = text.split('\n', last);
  return lines.slice(first - 1).join('\n');
}

/** The current case and its answer as text, for a puzzle that has no picture. */
function PlainAnswer({ analysis }: Pick<SolveContext, 'analysis'>): JSX.Element | null {
  const answer = analysis.answer.value;
  const index = analysis.shown.value?.index ?? 0;
  if (answer === null) {
    return null;
  }

  return (
    <div class="listings">
      <Listing
        title="This case"
        text={linesIn(answer.input, inputLinesOf(answer.outline, index))}
      />
      <Listing
        title="Its answer"
        text={linesIn(answer.output, outputLinesOf(answer.outline, index))}
      />
    </div>
  );
}

interface SolveModeProps extends SolveProps<PuzzleId> {
  /** Left out for a puzzle that has no picture. */
  readonly solve?: SolveModule<PuzzleId>;
}

/** The case's picture, under what is wrong with the user's answer to it. */
export function SolveMode({ solve, ...props }: SolveModeProps): JSX.Element {
  const { analysis, checking } = props.context;
  const fault = checking.result.value?.fault;

  return (
    <>
      {fault && fault.caseIndex === analysis.shown.value?.index && <Comparison fault={fault} />}
      {solve ? <solve.View {...props} /> : <PlainAnswer analysis={analysis} />}
    </>
  );
}
