// The game's moves, and what the player is told after each. The core judges them.
import type { CryptKickerStanding } from '../../engine/api.ts';
import { Refused } from '../../engine/refusal.ts';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { LETTERS } from './keys.ts';

type Props = CaseProps<'crypt-kicker'>;

export const UNKNOWN = ' ';
/** The game draws every letter at once, and more lines than this would be slow. */
const MAX_LINES = 100;

export interface State extends GameState, CryptKickerStanding {
  /** The cipher letter that a hint has just given away. */
  readonly hinted?: string;
  /** The plain letter for each cipher letter from a. */
  readonly key: string;
}

export function guessFor(key: string, cipher: string): string | undefined {
  return key[LETTERS.indexOf(cipher)]?.trim() || undefined;
}

function messageFor({ clashing, next }: CryptKickerStanding, key: string): string {
  if (next === null) {
    return 'You have broken the cipher.';
  }
  if (clashing !== '') {
    return `A clash: ${[...clashing].map((letter) => `“${letter}”`).join(', ')} share a meaning, and no two letters may.`;
  }
  return key.includes(UNKNOWN)
    ? 'Pick a letter in the message, and then what it stands for.'
    : 'Every letter has a meaning, but some are wrong.';
}

async function withKey({ workspace, shown }: Props, key: string): Promise<State> {
  const standing = await workspace.engine.act('assess', { message: shown, key });
  return {
    ...standing,
    key,
    message: messageFor(standing, key),
    ending: standing.next === null ? 'won' : undefined,
  };
}

export async function start(props: Props): Promise<State> {
  if (props.shown.lines.length > MAX_LINES) {
    throw new Refused(`The game takes at most ${MAX_LINES} lines.`);
  }
  return withKey(props, UNKNOWN.repeat(LETTERS.length));
}

export function assign(
  props: Props,
  { key }: State,
  cipher: string,
  plain: string,
): Promise<State> {
  return withKey(props, [...key].with(LETTERS.indexOf(cipher), plain).join(''));
}

/** Gives one letter away. */
export async function withHint(props: Props, state: State): Promise<State> {
  const cipher = state.next ?? 'a';
  const plain = guessFor(props.evidence.key, cipher) ?? UNKNOWN;
  return {
    ...(await assign(props, state, cipher, plain)),
    hinted: cipher,
    message: `“${cipher}” stands for “${plain}”.`,
  };
}

export async function reveal(props: Props): Promise<State> {
  const { key, summary } = props.evidence;
  return { ...(await withKey(props, key)), message: summary };
}
