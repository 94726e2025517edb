// The one place that decides what a text from outside is.
import { type Diagnostic, isPuzzleId, type Language, type PuzzleId } from '../../engine/api.ts';
import type { EngineClient } from '../../engine/client.ts';
import type { PuzzlePages } from '../../modes/puzzle-page.ts';

/** A text that belongs in a puzzle's tab. */
export type Destination =
  | { readonly kind: 'cryptogram'; readonly puzzle: PuzzleId }
  /** It can be nothing else, so it is moved without asking. */
  | { readonly kind: 'input'; readonly puzzle: PuzzleId }
  /** `typo` is what that puzzle objects to, if anything. */
  | { readonly kind: 'likely input'; readonly puzzle: PuzzleId; readonly typo: Diagnostic | null };

export type Recognition =
  | Destination
  | { readonly kind: 'program'; readonly language: Language }
  | { readonly kind: 'unknown' };

/** Enough to judge a text by. */
const SAMPLE_CHARACTERS = 2000;
const FEWEST_LETTERS = 10;
const LEAST_SHARE_OF_WORDS = 0.8;
/** The squares of a board that is spaced out are shorter. */
const LEAST_WORD_LENGTH = 2;

/** Letters, with punctuation only where a sentence would have it. */
const WORD = /^[^a-z,./;[\\=]*[a-z]+(?:['’—–-]+[a-z]+)*[^a-z/[\\=]*$/i;
const TWO_WORDS = /[a-z]\S* +\S*[a-z]/i;
/** English is full of these, and a cipher has one only by chance. */
const COMMON = /^\W*(the|and|you|that|for|are|was|with|this|of|to|in|is|it|at|on)\W*$/i;
const MOST_SHARE_OF_COMMON = 0.25;
/** Three lines in a row with no space inside. */
const GRID = /(^ *\S{3,} *(\r?\n|$)){3}/m;

function looksEnciphered(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const pieces = sample.split(/\s+/).filter((piece) => /[a-z]/i.test(piece));
  const words = pieces.filter((piece) => WORD.test(piece));
  const letters = words.join('').replace(/[^a-z]/gi, '').length;
  return (
    !GRID.test(sample) &&
    words.length > 1 &&
    words.filter((word) => COMMON.test(word)).length < MOST_SHARE_OF_COMMON * words.length &&
    words.length >= LEAST_SHARE_OF_WORDS * pieces.length &&
    letters >= Math.max(FEWEST_LETTERS, LEAST_WORD_LENGTH * words.length)
  );
}

/** Where a puzzle first finds the text unreadable, or outside its statement. */
async function typoIn(
  client: EngineClient,
  puzzle: PuzzleId,
  input: string,
): Promise<Diagnostic | null> {
  const viewed = await client.call('view', { puzzle, input, index: 0, focus: null });
  return viewed.ok ? (viewed.notes.find(({ kind }) => kind === 'outside') ?? null) : viewed.error;
}

/** Gives null if the engine could not say. */
export async function recognise(
  client: EngineClient,
  pages: PuzzlePages,
  input: string,
): Promise<Recognition | null> {
  const detected = await client.call('detect', { input });
  if (!detected.ok) {
    return null;
  }
  const { language, clear, readable } = detected;
  if (language !== null) {
    return { kind: 'program', language };
  }

  const [puzzle, ...others] = detected.candidates.filter(isPuzzleId);
  const page = puzzle && pages[puzzle];
  // A puzzle whose input is sentences reads a cryptogram too, by chance.
  const isClaimed = readable && (!page?.readsSentences || (clear && page.cryptogram));
  const cracker = Object.keys(pages)
    .filter(isPuzzleId)
    .find((id) => pages[id].cryptogram);
  if (cracker !== undefined && !isClaimed && looksEnciphered(input)) {
    return { kind: 'cryptogram', puzzle: cracker };
  }

  if (puzzle === undefined || others.length > 0) {
    return { kind: 'unknown' };
  }
  if (clear && readable) {
    return { kind: 'input', puzzle };
  }
  const typo = await typoIn(client, puzzle, input);
  // Some puzzles read almost any text. It counts as theirs only if it is wholly legal, and has words.
  const isByChance =
    readable && (typo !== null || !TWO_WORDS.test(input.slice(0, SAMPLE_CHARACTERS)));
  return isByChance ? { kind: 'unknown' } : { kind: 'likely input', puzzle, typo };
}
