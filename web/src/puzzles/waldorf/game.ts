// The game's moves, and what the player is told after each. The core judges them.
import type { Cell, WaldorfClaim, WaldorfDrag } from '../../engine/api.ts';
import type { GameState, Rules, RulesProps } from '../../modes/play/rules.ts';
import { inWords } from '../../picture/board/rows.ts';
import { pluralised } from '../../wording.ts';
import { asWritten } from './spelling.ts';

type Props = RulesProps<'waldorf'>;

export interface State extends GameState {
  readonly found: readonly WaldorfClaim[];
  readonly unfound: readonly WaldorfClaim[];
  readonly hint?: Cell;
}

/** A move says that a word runs from one square to another. */
export function rulesFor({ engine, shown, input }: Props): Rules<State, WaldorfDrag> {
  const words = asWritten(shown.words, input);
  return {
    async start() {
      const standing = await engine.act('assess', { search: shown, found: [], stroke: null });
      return {
        ...standing,
        message: 'Drag across each word, or press its first letter and then its last.',
      };
    },

    async play({ found }, stroke) {
      const standing = await engine.act('assess', { search: shown, found, stroke });
      const left = standing.unfound.length;
      return left === 0
        ? { ...standing, message: 'You found every word.', ending: 'won' }
        : { ...standing, message: `Found! ${pluralised(left, 'word')} to go.` };
    },

    /** Shows where the next word starts. */
    hint(state) {
      const [next] = state.unfound;
      if (next === undefined) {
        return { shows: state };
      }
      const hint = { ...next.placement.start };
      const message = `“${words[next.word]}” starts in ${inWords(hint)}.`;
      return { shows: { ...state, hint, message } };
    },

    reveal({ found, unfound }) {
      return { found: [...found, ...unfound], unfound: [], message: 'Here are all the words.' };
    },
  };
}
