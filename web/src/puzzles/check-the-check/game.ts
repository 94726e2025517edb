// The game's moves, and what the player is told after each. The core judges them.
import type { Cell } from '../../engine/api.ts';
import type { GameState, Rules, RulesProps } from '../../modes/play/rules.ts';
import { sameCell } from '../../picture/board/scene.ts';

type Props = RulesProps<'check-the-check'>;

export interface State extends GameState {
  readonly ruledOut: readonly Cell[];
}

/** The piece that is said to give check, or null to say that none does. */
export type Move = Cell | null;

export function rulesFor({ engine, shown, evidence }: Props): Rules<State, Move> {
  return {
    async start() {
      return {
        message:
          'Press the piece that gives check, if there is one. White plays up the page. A miss counts as a hint.',
        ruledOut: [],
      };
    },

    async play({ ruledOut }, square) {
      const { right, reason } = await engine.act('ruleOn', { position: shown, square });
      if (right) {
        return { ruledOut: [], message: reason, ending: 'won' };
      }
      // A wrong guess tells as much as a hint, so guessing must not beat thinking.
      return {
        ruledOut: square ? [...ruledOut, square] : ruledOut,
        message: reason,
        wasHelped: true,
      };
    },

    /** Rules out one more piece. */
    async hint(state) {
      const innocent = await engine.act('innocentPieces', shown);
      const next = innocent.find((cell) => !state.ruledOut.some((each) => sameCell(each, cell)));
      return next
        ? { plays: next }
        : { shows: { ...state, message: 'Every piece that gives no check is now ruled out.' } };
    },

    reveal: (state) => ({ ...state, message: evidence.summary }),
  };
}
