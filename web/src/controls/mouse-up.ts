// A field that is left for a button makes its edit as the mouse goes down. If that moved the page
// before the mouse came up, the click would miss the button.

/** Null unless the mouse is down on a button or a link. */
let waiting: (() => void)[] | null = null;

function release(): void {
  const actions = waiting ?? [];
  waiting = null;
  for (const action of actions) {
    action();
  }
}

function press({ button, target }: MouseEvent): void {
  release();
  if (button === 0 && (target as Element).closest('button, a, summary')) {
    waiting = [];
  }
}

addEventListener('mousedown', press, { capture: true });
addEventListener('mouseup', release, { capture: true });
addEventListener('dragend', release, { capture: true });

/** Runs `action` now or, during a click, just before that click takes effect. */
export function whenMouseIsUp(action: () => void): void {
  if (waiting === null) {
    action();
  } else {
    waiting.push(action);
  }
}
