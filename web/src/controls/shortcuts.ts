import { useWindowEvent } from './hooks.ts';

/** One row of the list of keys. */
export interface Shortcut {
  readonly keys: readonly string[];
  readonly does: string;
}

export const HELP_KEY = '?';

const TAKES_KEYS = 'input:not([type="checkbox"]), select, textarea, [role="textbox"]';

export function isModified(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Escape is left to the browser as well, since it also closes a panel. */
export function useEscape(action: () => void): void {
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && action());
}

/** Acts on a key, unless it is typed into something or a control has used it. */
export function useShortcut(key: string | undefined, action: () => void): void {
  useWindowEvent('keydown', (event) => {
    const target = event.target as Element;
    // A slider has no use for a character.
    const isFree =
      !target.closest(TAKES_KEYS) || (event.key.length === 1 && target.matches('[type="range"]'));
    if (event.key === key && isFree && !isModified(event) && !event.defaultPrevented) {
      event.preventDefault();
      action();
    }
  });
}
