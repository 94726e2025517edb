import type { JSX } from 'preact';
import { lazy } from '../../controls/lazy.tsx';
import type { PuzzleId } from '../../engine/api.ts';
import type { SolveModule, SolveProps } from './context.ts';

const Comparison = lazy(async () => (await import('./Comparison.tsx')).Comparison);
const PlainAnswer = lazy(async () => (await import('./PlainAnswer.tsx')).PlainAnswer);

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
