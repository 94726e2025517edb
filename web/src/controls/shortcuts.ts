import { useWindowEvent } from './hooks.ts';

/** One row of the list of keys. */
export interface Shortcut {
  readonly keys: readonly string[];
  readonly does: string;
}

export const HELP_KEY = '?';

const TAKES_KEYS = 'input:not([type="checkbox"]), select, textarea, [role="textbox"]';

function isModified(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** These still open a select, close it or leave it, or belong to the browser. */
const SELECT_KEYS = /^(Enter|Escape|Tab|F\d+)$/;
const STEP_KEYS = /^(ArrowUp|ArrowDown|Home|End)$/;

/**
 * A select keeps the focus after it is used, and would take the keys of a game or a clicker. They
 * are sent on to the page instead. Only a run of steps that began before the choice stays with it.
 */
export function passKeysBySelects(): void {
  let used: EventTarget | null = null;
  let isStepping = false;

  const press = (event: KeyboardEvent): void => {
    const { target, key } = event;
    if (!(target instanceof HTMLSelectElement)) {
      return;
    }
    const isStep = STEP_KEYS.test(key);
    const isOwn = SELECT_KEYS.test(key) || isModified(event) || (isStep && isStepping);
    if (target !== used || isOwn) {
      isStepping = isStep && !event.altKey;
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    target.parentElement?.dispatchEvent(new KeyboardEvent('keydown', event));
  };

  addEventListener('keydown', press, true);
  addEventListener('change', ({ target }) => {
    used = target;
  });
  addEventListener('click', ({ target }) => {
    used = target;
    isStepping = false;
  });
  addEventListener('focusout', () => {
    used = null;
    isStepping = false;
  });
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
