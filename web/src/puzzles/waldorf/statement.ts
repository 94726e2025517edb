import type { Statement } from '../../modes/puzzle-page.ts';
import { BOARD_SHORTCUTS } from '../../picture/board/shortcuts.ts';

export const STATEMENT: Statement = {
  story:
    'Words are hidden in a grid of letters. Each runs in a straight line: across, down or along a diagonal, forward or backward. Every word is there at least once. Say where each begins.',
  input:
    'the number of cases. Each case has a blank line, the rows and columns, the grid of letters, the number of words, and the words. Upper and lower case are the same.',
  output:
    "the row and column of each word's first letter; of several, the topmost and then the leftmost. A blank line goes between cases.",
  shortcuts: [
    ...BOARD_SHORTCUTS,
    { keys: ['A to Z'], does: 'Write in the chosen direction' },
    { keys: ['Delete'], does: 'Clear the square' },
    { keys: ['Backspace'], does: 'Clear the letter that you just typed' },
  ],
};
