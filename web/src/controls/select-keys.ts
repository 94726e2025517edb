// A select keeps the focus after it is used, and would take the keys of a game or a clicker. So from
// then on the page is offered each key first, unless that key goes on with the choosing.
import { isModified } from './shortcuts.ts';

/** These still open a select, close it or leave it, or belong to the browser. */
const SELECT_KEYS = /^(Enter|Escape|Tab|F\d+)$/;
const STEP_KEYS = /^(ArrowUp|ArrowDown|Home|End)$/;
/** After this long, a browser's type-ahead starts a new word. */
const TYPE_AHEAD_MS = 1000;

let used: EventTarget | null = null;
/** The last key that was left to the select before its choice, or in a run since. */
let last: KeyboardEvent | null = null;

/** True in a run of steps, or in a word that is being typed. */
function continuesChoice({ key, timeStamp }: KeyboardEvent): boolean {
  if (last === null || isModified(last)) {
    return false;
  }
  if (STEP_KEYS.test(key)) {
    return STEP_KEYS.test(last.key);
  }
  return key.length === 1 && last.key.length === 1 && timeStamp - last.timeStamp < TYPE_AHEAD_MS;
}

function press(event: KeyboardEvent): void {
  const { target, key } = event;
  if (!(target instanceof HTMLSelectElement) || key === 'Shift') {
    return;
  }
  if (target !== used || SELECT_KEYS.test(key) || isModified(event) || continuesChoice(event)) {
    last = event;
    return;
  }

  last = null;
  const offered = new KeyboardEvent('keydown', event);
  target.parentElement?.dispatchEvent(offered);
  // In a game, even a key that does nothing must not deal another puzzle.
  if (offered.defaultPrevented || target.closest('.game')) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function noteUse({ type, target }: Event): void {
  used = type === 'focusout' ? null : target;
  if (type !== 'change') {
    last = null;
  }
}

/** For a view with keys of its own. A second call adds nothing. */
export function passKeysBySelects(): void {
  addEventListener('keydown', press, true);
  for (const type of ['change', 'click', 'focusout']) {
    addEventListener(type, noteUse);
  }
}
