// The keys that CellGrid.tsx handles, for the help panel.
import type { Shortcut } from '../../controls/shortcuts.ts';

export const BOARD_SHORTCUTS: readonly Shortcut[] = [
  { keys: ['Arrows'], does: 'Move over the board' },
  { keys: ['Home', 'End'], does: "Go to the row's ends; with Ctrl, the board's" },
  { keys: ['PgUp', 'PgDn'], does: 'Move ten rows' },
  { keys: ['Enter', 'Space'], does: 'Press the square: pick up, put down, or use the tool' },
  { keys: ['Esc'], does: 'Let go of what is picked up' },
];
