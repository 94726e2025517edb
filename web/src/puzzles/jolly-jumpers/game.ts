// The game's moves, and what the player is told after each. The core judges them.
import type { JollyJumpersStanding } from '../../engine/api.ts';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';

type Props = CaseProps<'jolly-jumpers'>;

export interface State extends GameState, JollyJumpersStanding {
  readonly values: BigInt64Array;
}

export async function inOrder({ workspace }: Props, values: BigInt64Array): Promise<State> {
  const standing = await workspace.engine.act('assess', { values });
  const { jolly, summary } = standing.evidence;
  return { ...standing, values, message: summary, ending: jolly ? 'won' : undefined };
}

export async function start(props: Props): Promise<State> {
  const { values } = await props.workspace.engine.act('scramble', props.shown);
  return {
    ...(await inOrder(props, values)),
    message: `Drag the numbers until their differences are 1 to ${values.length - 1}, each once.`,
  };
}

/** Names the first number that is out of place. */
export function withHint(state: State): State {
  const wanted = state.solution.values;
  const place = wanted.findIndex((value, index) => value !== state.values[index]);
  const where = place === 0 ? 'first' : `right after the ${wanted[place - 1]} in place ${place}`;
  return { ...state, message: `Put ${wanted[place]} ${where}.` };
}
