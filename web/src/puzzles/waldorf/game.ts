// The game's moves, and what the player is told after each. The core judges them.
import type { Cell, WaldorfClaim } from '../../engine/api.ts';
import { nameOf } from '../../picture/board/rows.ts';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { pluralised } from '../../wording.ts';

type Props = CaseProps<'waldorf'>;

export interface State extends GameState {
  readonly found: readonly WaldorfClaim[];
  readonly unfound: readonly WaldorfClaim[];
  readonly hint?: Cell;
}

export async function start({ workspace, shown }: Props): Promise<State> {
  const standing = await workspace.engine.act('assess', { search: shown, found: [], stroke: null });
  return {
    ...standing,
    message: 'Drag across each word, or press its first letter and then its last.',
  };
}

/** Says that a word runs from one of these squares to the other. */
export async function claim(
  { workspace, shown }: Props,
  { found }: State,
  from: Cell,
  to: Cell,
): Promise<State> {
  const request = { search: shown, found, stroke: { from, to } };
  const standing = await workspace.engine.act('assess', request);
  const left = standing.unfound.length;
  return left === 0
    ? { ...standing, message: 'You found every word.', ending: 'won' }
    : { ...standing, message: `Found! ${pluralised(left, 'word')} to go.` };
}

/** Shows where the next word starts. */
export function withHint({ shown }: Props, state: State): State {
  const [next] = state.unfound;
  if (next === undefined) {
    return state;
  }
  const word = shown.words[next.word]?.toUpperCase();
  const hint = next.placement.start;
  return { ...state, hint, message: `${word} starts on ${nameOf(hint)}.` };
}

export function reveal({ found, unfound }: State): State {
  return { found: [...found, ...unfound], unfound: [], message: 'Here are all the words.' };
}
