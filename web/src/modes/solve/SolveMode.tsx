import type { JSX } from 'preact';
import type { PuzzleId } from '../../engine/api.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { Comparison } from './Comparison.tsx';
import { PlainAnswer } from './PlainAnswer.tsx';

/** The case's picture, under what is wrong with the user's answer to it. */
export function SolveMode(props: CaseProps<PuzzleId>): JSX.Element {
  const { modes, analysis, checking } = props.workspace;
  const { solve } = modes.modules.value;
  const fault = checking.result.value?.fault;

  return (
    <>
      {fault && fault.caseIndex === analysis.shown.value?.index && <Comparison fault={fault} />}
      {solve ? <solve.View {...props} /> : <PlainAnswer workspace={props.workspace} />}
    </>
  );
}
