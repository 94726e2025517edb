// The game's moves, and what the player is told after each. The core judges them.
import type { Cell, CheckersStanding } from '../../engine/api.ts';
import { Refused } from '../../engine/refusal.ts';
import type { GameState, Hint, Rules, RulesProps } from '../../modes/play/rules.ts';
import { cellAt, inWords } from '../../picture/board/rows.ts';
import { pluralised } from '../../wording.ts';

type Props = RulesProps<'checkers'>;

export interface State extends GameState, CheckersStanding {
  readonly chain: readonly Cell[];
  /** The square that a hint has just pointed at. */
  readonly hinted?: Cell;
}

function messageFor(chain: readonly Cell[], { left, choices }: CheckersStanding): string {
  if (chain.length === 0) {
    return `Pick a king. It must jump over ${left === 1 ? 'the checker' : `all ${left} checkers`}, diagonally, in one chain.`;
  }
  if (left === 0) {
    return `You took every checker in ${pluralised(chain.length - 1, 'jump')}.`;
  }
  if (choices.length === 0) {
    const wayOut = chain.length === 1 ? 'Pick another.' : 'Undo, or press another king.';
    return `This king has no jump left, and ${pluralised(left, 'checker')} to go. ${wayOut}`;
  }
  return `Press a ring to jump there. ${pluralised(left, 'checker')} to go.`;
}

function whyLost({ chain, lostAt }: State): string {
  if (!lostAt) {
    return 'this king could never win. Press another.';
  }
  return `jump ${lostAt} lost it. Undo ${pluralised(chain.length - lostAt, 'jump')}.`;
}

async function stateAfter({ engine, shown }: Props, chain: readonly Cell[]): Promise<State> {
  const standing = await engine.act('assess', { board: shown, chain });
  return {
    ...standing,
    chain,
    message: messageFor(chain, standing),
    ending: standing.won ? 'won' : undefined,
  };
}

/** Answers "Can I still win?". */
export function outlook(state: State): Hint<State, Cell> {
  const message =
    state.lostAt === null ? 'Yes: from here you can still win.' : `No: ${whyLost(state)}`;
  return { shows: { ...state, message } };
}

/** A move is the square of a king to pick, or the square to jump to. */
export function rulesFor(props: Props): Rules<State, Cell> {
  const { engine, shown, evidence } = props;
  return {
    async start() {
      if (evidence.obstacle !== null) {
        throw new Refused('No king can win on this board.');
      }
      return stateAfter(props, []);
    },

    async play({ chain }, square) {
      const advanced = await engine.act('advance', { board: shown, chain, square });
      return stateAfter(props, advanced);
    },

    hint(state) {
      if (state.hint === null) {
        return { shows: { ...state, message: `No hint can help: ${whyLost(state)}` } };
      }
      const advice = state.chain.length === 0 ? 'Start with the king in' : 'Jump to';
      const message = `${advice} ${inWords(state.hint)}.`;
      return { shows: { ...state, hinted: { ...state.hint }, message } };
    },

    async reveal() {
      const chain = Array.from(evidence.chain, (index) => cellAt(shown.squares, index));
      const message = 'This chain takes every checker. The numbers give its order.';
      return { ...(await stateAfter(props, chain)), message };
    },
  };
}
