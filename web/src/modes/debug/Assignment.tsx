// What an assignment's link shows above the editor.
import type { JSX } from 'preact';
import { AboutProblem } from '../AboutProblem.tsx';
import type { PuzzleTab } from './puzzle-context.tsx';

export function Assignment({ tab }: { readonly tab: PuzzleTab }): JSX.Element | null {
  const instructions = tab.program.instructions.value;
  if (instructions === null) {
    return null;
  }
  return (
    <details class="card assignment" open>
      <summary>The assignment</summary>
      {instructions.trim() !== '' && <p class="instructions">{instructions}</p>}
      <AboutProblem page={tab.page} engine={tab.engine} withSample />
    </details>
  );
}
