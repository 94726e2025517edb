// The game's moves, and what the player is told after each. The core judges them.
import type { WertyuStanding } from '../../engine/api.ts';
import type { GameState, Rules, RulesProps } from '../../modes/play/rules.ts';

export interface State extends GameState, WertyuStanding {
  /** Whether the keyboard points at the next key. */
  readonly showsKey?: boolean;
}

/** The garbled character that the player has reached. */
export function struckAt(line: string, { read }: State): string {
  return line.charAt(read.length);
}

/** A move is a key. */
export function rulesFor({ engine, shown, evidence }: RulesProps<'wertyu'>): Rules<State, string> {
  async function stateAfter(read: string, key: string | null): Promise<State> {
    const standing = await engine.act('assess', { typed: shown, read, key });
    return standing.next === null
      ? { ...standing, message: 'You read the whole line.', ending: 'won' }
      : {
          ...standing,
          message: 'Type what was meant: always one key to the left. Skip the spaces.',
        };
  }

  return {
    /** The first key is given, to show how it goes. */
    async start() {
      const state = await stateAfter('', null);
      const example = `“${struckAt(shown.line, state)}” means “${state.next}”`;
      const message = `These hands sat one key too far right, so ${example}. Type what was meant.`;
      return { ...state, showsKey: true, message };
    },

    play: ({ read }, key) => stateAfter(read, key),

    hint(state) {
      const message = `The key to the left of “${struckAt(shown.line, state)}” is “${state.next}”.`;
      return { shows: { ...state, showsKey: true, message } };
    },

    reveal: () => ({ read: evidence.meant, next: null, message: 'Here is what was meant.' }),
  };
}
