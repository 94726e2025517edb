// The solver's words are bare letters. For a reader, "Icecream" is "Ice cream" as the text has it.

/** Overlooks accents, spaces and punctuation, as the grid does. */
const BY_LETTERS = new Intl.Collator('en', { sensitivity: 'case', ignorePunctuation: true });

/** An entry of a list, without its number or its label. Two spaces start another column. */
const ENTRY = /\p{L}(?:[\p{L}'’.-]| (?=\p{L}))*/gu;
/** Bare letters, or a row that is spaced out. */
const NO_SPELLING = /^(?:[a-z]+|(?:. )+.)$/i;

export function asWritten(words: readonly string[], input: string): string[] {
  const spellings: string[] = [];
  for (const [entry] of input.matchAll(ENTRY)) {
    if (!NO_SPELLING.test(entry)) {
      spellings.push(entry);
    }
  }
  return words.map(
    (word) => spellings.findLast((entry) => BY_LETTERS.compare(entry, word) === 0) ?? word,
  );
}
