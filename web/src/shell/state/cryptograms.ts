// Telling a pasted cryptogram from a problem's input.
import { isPuzzleId, type PuzzleId } from '../../engine/api.ts';
import type { Session } from './session.ts';

/** Enough to judge a text by. */
const SAMPLE_CHARACTERS = 2000;
const FEWEST_LETTERS = 10;
const LEAST_SHARE_OF_WORDS = 0.8;

/** Letters, with punctuation only where a sentence would have it. */
const WORD = /^[^a-z,./;[\\=]*[a-z]+(?:['’—–-]+[a-z]+)*[^a-z/[\\=]*$/i;

function looksLikeSentences(text: string): boolean {
  const pieces = text
    .slice(0, SAMPLE_CHARACTERS)
    .split(/\s+/)
    .filter((piece) => /[a-z]/i.test(piece));
  const words = pieces.filter((piece) => WORD.test(piece));
  return (
    words.length > 1 &&
    words.length >= LEAST_SHARE_OF_WORDS * pieces.length &&
    words.join('').length >= FEWEST_LETTERS
  );
}

/** The puzzle whose tab could crack the text, unless the text is no cryptogram. */
export async function crackerFor(
  session: Session,
  input: string,
  editedIn?: PuzzleId,
): Promise<PuzzleId | undefined> {
  if (!looksLikeSentences(input)) {
    return undefined;
  }
  const detected = await session.client.call('detect', { input });
  if (!detected.ok || detected.language !== null) {
    return undefined;
  }

  // Puzzles whose input is sentences read any cryptogram too, so their match does not count.
  const candidates = detected.candidates.filter(isPuzzleId);
  // An input with a slip in it still belongs to the tab where it is being edited.
  const isClaimed = detected.readable || candidates.some((id) => id === editedIn);
  if (isClaimed && !candidates.every((id) => session.pages[id].readsSentences)) {
    return undefined;
  }
  return Object.keys(session.pages)
    .filter(isPuzzleId)
    .find((id) => session.pages[id].cracks);
}
