// The letters of a key, as the pictures show them.
export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** How far each arrow key moves along a row of letters. */
export const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** The plain letter for each cipher letter that is known. */
export type Pairs = ReadonlyMap<string, string>;

/** Pairs the letters of two texts, column by column. */
export function pairsOf(cipher: string, plain: string): Pairs {
  const pairs = new Map<string, string>();
  for (const [column, letter] of [...plain].entries()) {
    if (letter !== ' ') {
      pairs.set(cipher.charAt(column).toLowerCase(), letter);
    }
  }
  return pairs;
}

/** The letter of the key that a character belongs to, if any. */
export function letterOf(character: string | undefined): string | undefined {
  return character !== undefined && /^[a-z]$/i.test(character)
    ? character.toLowerCase()
    : undefined;
}
