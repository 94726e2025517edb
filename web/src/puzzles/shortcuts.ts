// Each puzzle's own keys, for the list under "?". They load with that list.
import type { Shortcut } from '../controls/shortcuts.ts';
import type { PuzzleId } from '../engine/api.ts';
import { BOARD_SHORTCUTS } from '../picture/board/shortcuts.ts';

export const SHORTCUTS: Partial<Record<PuzzleId, readonly Shortcut[]>> = {
  checkers: [
    ...BOARD_SHORTCUTS,
    { keys: ['K', 'O'], does: 'Place a king, a checker' },
    { keys: ['Delete', '+'], does: 'Empty the square' },
  ],
  'check-the-check': [
    ...BOARD_SHORTCUTS,
    { keys: ['P N B R Q K'], does: 'Place a white piece' },
    { keys: ['p n b r q k'], does: 'Place a black piece' },
    { keys: ['Delete', '.'], does: 'Empty the square' },
  ],
  'jolly-jumpers': [
    { keys: ['↑', '↓'], does: 'In a number: add or subtract 1' },
    { keys: ['Enter', 'Esc'], does: 'Keep or drop what was typed' },
    { keys: ['←', '→'], does: 'On the handle under it: move the number' },
  ],
  wertyu: [
    { keys: ['Any key'], does: 'On the drawn keyboard: press that key' },
    { keys: ['Arrows', 'Enter'], does: 'Choose a drawn key, and press it' },
  ],
  waldorf: [
    ...BOARD_SHORTCUTS,
    { keys: ['A to Z'], does: 'Write in the chosen direction' },
    { keys: ['Delete'], does: 'Clear the square' },
    { keys: ['Backspace'], does: 'Clear the letter that you just typed' },
  ],
  'crypt-kicker': [
    { keys: ['Arrows'], does: 'In the lines: point at a cipher letter' },
    { keys: ['A to Z'], does: 'In Play: say what it stands for' },
    { keys: ['Delete'], does: 'In Play: take that back' },
  ],
};
