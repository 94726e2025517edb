// The game's moves, and what the player is told after each. The core judges them.
import type { JollyJumpersStanding } from '../../engine/api.ts';
import type { GameState, Rules, RulesProps } from '../../modes/play/rules.ts';
import { moved } from './edits.ts';

type Props = RulesProps<'jolly-jumpers'>;

export interface State extends GameState, JollyJumpersStanding {
  readonly values: BigInt64Array;
}

/** Places in the row, from 0. */
export interface Move {
  readonly from: number;
  readonly to: number;
}

async function inOrder({ engine }: Props, values: BigInt64Array): Promise<State> {
  const standing = await engine.act('assess', { values });
  const { jolly, summary } = standing.evidence;
  return { ...standing, values, message: summary, ending: jolly ? 'won' : undefined };
}

export function rulesFor(props: Props): Rules<State, Move> {
  return {
    async start() {
      const { values } = await props.engine.act('scramble', props.shown);
      return {
        ...(await inOrder(props, values)),
        message: `Drag the numbers until neighbours differ by 1 to ${values.length - 1}, each once.`,
      };
    },

    play: ({ values }, { from, to }) => inOrder(props, moved(values, from, to)),

    /** Names the first number that is out of place. */
    hint(state) {
      const wanted = state.solution.values;
      const place = wanted.findIndex((value, index) => value !== state.values[index]);
      const where =
        place === 0 ? 'first' : `in place ${place + 1}, right after ${wanted[place - 1]}`;
      return { shows: { ...state, message: `Put ${wanted[place]} ${where}.` } };
    },

    reveal: ({ solution }) => inOrder(props, solution.values),
  };
}
