// A clicker has two buttons, so they lead through everything: the steps, the answer, the next case.
import { useEffect } from 'preact/hooks';
import { passKeysBySelects } from '../../controls/select-keys.ts';
import type { Workspace } from '../state/workspace.ts';

const DIRECTIONS: Readonly<Record<string, 1 | -1>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

function advance(workspace: Workspace, direction: 1 | -1): void {
  const { player, presentation, modes, document, analysis } = workspace;
  const hidden = presentation.answerHidden.value;
  const hasSteps = !hidden || modes.current.value === 'watch';
  const step = player.destination + direction;
  const nextCase = document.caseIndex.value + direction;

  if (hasSteps && step >= 0 && step <= player.steps.value) {
    player.step(direction);
  } else if (hidden === (direction === 1)) {
    presentation.showAnswer(hidden);
  } else if (nextCase >= 0 && nextCase < (analysis.answer.value?.caseCount ?? 0)) {
    document.showCase(nextCase);
  }
}

/** Each press waits for its case. One whose steps are still to come would seem to have none. */
export function clickerFor(workspace: Workspace): (direction: 1 | -1) => Promise<void> {
  let turn = Promise.resolve();
  return (direction) => {
    turn = turn.then(async () => {
      await workspace.modes.fetchCurrent();
      await workspace.analysis.settled();
      await workspace.traces.settled();
      advance(workspace, direction);
    });
    return turn;
  };
}

export function useClicker(workspace: Workspace): void {
  useEffect(() => {
    passKeysBySelects();
    const click = clickerFor(workspace);
    const press = (event: KeyboardEvent): void => {
      const direction = DIRECTIONS[event.key];
      const isTaken = (event.target as Element).closest('[type="number"], select, .popover');
      if (direction && !isTaken && !event.altKey && workspace.modes.current.value !== 'play') {
        event.preventDefault();
        event.stopPropagation();
        click(direction);
      }
    };
    // It comes first, since the slider and the board have uses of their own for these keys.
    addEventListener('keydown', press, true);
    return () => removeEventListener('keydown', press, true);
  }, [workspace]);
}
