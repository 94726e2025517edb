import type { JSX } from 'preact';
import { Listing } from '../../controls/Listing.tsx';
import { linesIn } from '../../lines.ts';
import { inputLinesOf, outputLinesOf } from '../../session/case-lines.ts';
import type { SolveContext } from './context.ts';

/** The current case and its answer as text, for a puzzle that has no picture. */
export function PlainAnswer({ analysis }: Pick<SolveContext, 'analysis'>): JSX.Element | null {
  const answer = analysis.answer.value;
  const index = analysis.shown.value?.index ?? 0;
  if (answer === null) {
    return null;
  }

  return (
    <div class="listings">
      <Listing
        title="This case"
        text={linesIn(answer.input, inputLinesOf(answer.outline, index)).join('\n')}
      />
      <Listing
        title="Its answer"
        text={linesIn(answer.output, outputLinesOf(answer.outline, index)).join('\n')}
      />
    </div>
  );
}
