import { useWindowEvent } from './hooks.ts';
import type { Shortcut } from './puzzle-page.ts';

export const HELP_KEY = '?';

export const BOARD_SHORTCUTS: readonly Shortcut[] = [
  { keys: ['Arrows'], does: 'Move over the board' },
  { keys: ['Home', 'End'], does: "Go to the row's ends; with Ctrl, the board's" },
  { keys: ['PgUp', 'PgDn'], does: 'Move ten rows' },
  { keys: ['Enter', 'Space'], does: 'Press the square: pick up, put down, or use the tool' },
];

const TAKES_KEYS = 'input:not([type="checkbox"]), select, textarea, [role="textbox"]';

/** Acts on a key, unless it is typed into something or a control has used it. */
export function useShortcut(key: string | undefined, action: () => void): void {
  useWindowEvent('keydown', (event) => {
    const target = event.target as Element;
    // A slider has no use for a character.
    const isFree =
      !target.closest(TAKES_KEYS) || (event.key.length === 1 && target.matches('[type="range"]'));
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.key === key && isFree && !modified && !event.defaultPrevented) {
      event.preventDefault();
      action();
    }
  });
}
