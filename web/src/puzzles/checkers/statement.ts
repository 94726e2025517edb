import type { Statement } from '../../modes/puzzle-page.ts';
import { BOARD_SHORTCUTS } from '../../picture/board/shortcuts.ts';

const SAMPLE = `\
8
-+-+-+-+
+-+-+-+-
-+-K-+-+
+-+-+-+-
-o-o-+-+
+-K-+-+-
-o-+-+-+
+-K-+-K-
`;

export const STATEMENT: Statement = {
  story:
    'A king jumps diagonally over a checker, onto the empty square behind it, and takes that checker. It may go on jumping in any diagonal direction. Find a king that takes every checker in one turn. The other kings stay where they are.',
  input:
    'N, then N rows of N squares: - unused, + empty, K one of your kings, o a checker to take. A jump passes over one checker and lands on an empty square.',
  output:
    "the king's start and each square that it lands on, as row and column; or impossible. Any legal chain is accepted.",
  sample: SAMPLE,
  shortcuts: [
    ...BOARD_SHORTCUTS,
    { keys: ['K', 'O'], does: 'Place a king, a checker' },
    { keys: ['Delete', '+'], does: 'Empty the square' },
  ],
};
