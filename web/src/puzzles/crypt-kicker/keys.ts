// Ways to pick a key. An alphabet holds the cipher letter for each plain letter from a.
export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The plain letter for each cipher letter that is known. */
export type Pairs = ReadonlyMap<string, string>;

export function shiftedAlphabet(shift: number): string {
  return LETTERS.slice(shift) + LETTERS.slice(0, shift);
}

export function shiftOf(alphabet: string): number | undefined {
  const shift = LETTERS.indexOf(alphabet.charAt(0));
  return alphabet === shiftedAlphabet(shift) ? shift : undefined;
}

/** The keyword's letters, each once, and then the others in order. */
export function keywordAlphabet(keyword: string): string {
  const letters = keyword.toLowerCase().replace(/[^a-z]/g, '');
  return [...new Set(letters + LETTERS)].join('');
}

export function randomAlphabet(): string {
  const left = [...LETTERS];
  const draw = (): string[] => left.splice(Math.floor(Math.random() * left.length), 1);
  return [...LETTERS].flatMap(draw).join('');
}

/** The alphabet that the evidence's key undoes. Without a key, every letter stands for itself. */
export function alphabetOf(key: string): string {
  return key === '' ? LETTERS : [...LETTERS].map((plain) => LETTERS[key.indexOf(plain)]).join('');
}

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
