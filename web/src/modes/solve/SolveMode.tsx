import { inputLinesOf, type LineRange, outputLinesOf } from '../../session/case-lines.ts';
import type { SolveContext } from './context.ts';
import './plain-answer.css';
import type { JSX } from 'preact';
import type { PuzzleId } from '../../engine/api.ts';
import { Comparison } from './Comparison.tsx';
import type { SolveModule, SolveProps } from './context.ts';

const MAX_LINES = 12;
const MAX_CHARACTERS = 1000;

function excerpt(text: string, { first, last }: LineRange): string {
  const lines = text.split('\n', last).slice(first - 1);
  const shown = lines.slice(0, MAX_LINES).join('\n');
  const isCut = lines.length > MAX_LINES || shown.length > MAX_CHARACTERS;
  return isCut ? `${shown.slice(0, MAX_CHARACTERS)}\n…` : shown;
}

/** The current case and its answer as text, for a puzzle that has no picture. */
function PlainAnswer({ analysis }: Pick<SolveContext, 'analysis'>): JSX.Element | null {
  const answer = analysis.answer.value;
  const index = analysis.shown.value?.index ?? 0;
  if (answer === null) {
    return null;
  }

  return (
    <div class="plain-answer">
      <h2>This case</h2>
      <pre>{excerpt(answer.input, inputLinesOf(answer.outline, index))}</pre>
      <h2>Its answer</h2>
      <pre>{excerpt(answer.output, outputLinesOf(answer.outline, index))}</pre>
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
