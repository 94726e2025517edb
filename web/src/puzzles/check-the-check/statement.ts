import type { Statement } from '../../modes/puzzle-page.ts';

export const STATEMENT: Statement = {
  story:
    'A king is in check if an enemy piece could take it on the next move. Pieces move as in chess, and only knights jump. For each position, say which king is in check, if either is. Both never are.',
  input:
    'boards of 8 rows of 8 squares, each followed by a blank line. A dot is empty; PNBRQK are white and play up the page, pnbrqk are black. A board of dots ends the input.',
  output: 'one line a board, such as Game #1: black king is in check.',
};
