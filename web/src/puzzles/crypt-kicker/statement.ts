import type { Statement } from '../../modes/puzzle-page.ts';

export const STATEMENT: Statement = {
  story:
    'A message was enciphered by swapping each letter for another, always the same one. One of its lines is known to say “the quick brown fox jumps over the lazy dog”, which holds every letter. Find that line, and decipher the message.',
  input:
    'the number of cases. Each case has a blank line, and then up to 100 lines of lower-case letters and spaces under one key.',
  output: 'every line deciphered, or No solution. A blank line goes between cases.',
  shortcuts: [
    { keys: ['Arrows'], does: 'In the lines: point at a cipher letter' },
    { keys: ['A to Z'], does: 'In Play: say what it stands for' },
    { keys: ['Delete'], does: 'In Play: take that back' },
  ],
};
