// The game's moves, and what the player is told after each. The core judges them.
import type { CryptKickerStanding } from '../../engine/api.ts';
import { Refused } from '../../engine/refusal.ts';
import type { GameState, Rules, RulesProps } from '../../modes/play/rules.ts';
import { LETTERS } from './keys.ts';

type Props = RulesProps<'crypt-kicker'>;

export const UNKNOWN = ' ';
/** The game draws every letter at once, and more lines than this would be slow. */
const MAX_LINES = 100;

export interface State extends GameState, CryptKickerStanding {
  /** The cipher letter that a hint has just given away. */
  readonly hinted?: string;
  /** The plain letter for each cipher letter from a. */
  readonly key: string;
}

export interface Move {
  readonly cipher: string;
  readonly plain: string;
  readonly isHint?: boolean;
}

export function guessFor(key: string, cipher: string): string | undefined {
  return key[LETTERS.indexOf(cipher)]?.trim() || undefined;
}

function messageFor({ clashing, next }: CryptKickerStanding, key: string, pangram: string): string {
  if (next === null) {
    return 'You have broken the cipher.';
  }
  if (clashing !== '') {
    return `A clash: ${[...clashing].map((letter) => `“${letter}”`).join(', ')} share a meaning, and no two letters may.`;
  }
  return key.includes(UNKNOWN)
    ? `One line says “${pangram}”. Pick a letter, then what it stands for.`
    : 'Every letter has a meaning, but some are wrong.';
}

async function withKey({ engine, shown, evidence }: Props, key: string): Promise<State> {
  const standing = await engine.act('assess', { message: shown, key });
  return {
    ...standing,
    key,
    message: messageFor(standing, key, evidence.pangram),
    ending: standing.next === null ? 'won' : undefined,
  };
}

export function rulesFor(props: Props): Rules<State, Move> {
  const { shown, evidence } = props;
  return {
    async start() {
      if (shown.lines.length > MAX_LINES) {
        throw new Refused(`The game takes at most ${MAX_LINES} lines.`);
      }
      return withKey(props, UNKNOWN.repeat(LETTERS.length));
    },

    async play({ key }, { cipher, plain, isHint }) {
      const state = await withKey(props, [...key].with(LETTERS.indexOf(cipher), plain).join(''));
      const message = state.ending ? state.message : `“${cipher}” stands for “${plain}”.`;
      return isHint ? { ...state, hinted: cipher, message, wasHelped: true } : state;
    },

    /** Gives one letter away. */
    hint({ next }) {
      const cipher = next ?? 'a';
      return { plays: { cipher, plain: guessFor(evidence.key, cipher) ?? UNKNOWN, isHint: true } };
    },

    async reveal() {
      return { ...(await withKey(props, evidence.key)), message: evidence.summary };
    },
  };
}
