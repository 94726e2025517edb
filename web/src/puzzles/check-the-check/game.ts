// The game's moves, and what the player is told after each. The core judges them.
import type { Cell } from '../../engine/api.ts';
import { sameCell } from '../../picture/board/scene.ts';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';

type Props = CaseProps<'check-the-check'>;

export interface State extends GameState {
  readonly ruledOut: readonly Cell[];
}

export async function start(): Promise<State> {
  return {
    message: 'Press the piece that gives check, if there is one. White plays up the page.',
    ruledOut: [],
  };
}

/** A null square says that no piece gives check. */
export async function guess(
  { workspace, shown }: Props,
  { ruledOut }: State,
  square: Cell | null,
): Promise<State> {
  const { right, reason } = await workspace.engine.act('ruleOn', { position: shown, square });
  if (right) {
    return { ruledOut: [], message: reason, ending: 'won' };
  }
  return { ruledOut: square ? [...ruledOut, square] : ruledOut, message: reason };
}

/** Rules out one more piece. */
export async function withHint(props: Props, state: State): Promise<State> {
  const innocent = await props.workspace.engine.act('innocentPieces', props.shown);
  const next = innocent.find((cell) => !state.ruledOut.some((each) => sameCell(each, cell)));
  if (next === undefined) {
    return { ...state, message: 'Every piece that gives no check is now ruled out.' };
  }
  return guess(props, state, next);
}
