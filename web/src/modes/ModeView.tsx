import type { JSX } from 'preact';
import type { PuzzleId } from '../engine/api.ts';
import type { CaseProps } from '../session/puzzle-page.ts';
import { SolveMode } from './solve/SolveMode.tsx';

/** The puzzle's own view for the current mode. */
export function ModeView(props: CaseProps<PuzzleId>): JSX.Element | null {
  const { modes, games } = props.workspace;
  const { watch, play } = modes.modules.value;

  if (watch) {
    return <watch.View {...props} />;
  }
  if (play) {
    const game = games.current.value;
    return game && <play.View {...props} game={game} />;
  }
  return <SolveMode {...props} />;
}
