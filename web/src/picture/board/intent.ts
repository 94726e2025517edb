// What a pointer on a board is meant to do. A finger also scrolls and pinches, so it must show
// what it means before it may change anything.
import type { Drags } from './board-props.ts';

/** A tap may still become a drag or a move of the view. Those two never change. */
export type Intent = 'tap' | 'drag' | 'move the view';

type Place = Pick<PointerEvent, 'clientX' | 'clientY'>;

/** A finger that rests this long has taken hold of its square, and may then drag in any direction. */
export const HOLD_MS = 350;
/** The two fingers of a pinch land within about this time of each other. */
export const SECOND_FINGER_MS = 150;
/** A tap may wander this far. Browsers start to scroll at 10 pixels or more. */
export const TAP_PX = 8;
/** A scroll is steeper than this. A diagonal move is not. */
const SCROLL_SLOPE = 1.4;

export function firstIntent(down: Pick<PointerEvent, 'pointerType'>, drags?: Drags): Intent {
  return drags && down.pointerType === 'mouse' ? 'drag' : 'tap';
}

/** What a tap has become, now that its pointer has moved. */
export function intentAfter(down: Place, now: Place, drags?: Drags): Intent {
  const across = Math.abs(now.clientX - down.clientX);
  const upOrDown = Math.abs(now.clientY - down.clientY);
  if (Math.hypot(across, upOrDown) <= TAP_PX) {
    return 'tap';
  }
  const scrolls = upOrDown > SCROLL_SLOPE * across;
  return drags === 'play' || (drags === 'edit' && !scrolls) ? 'drag' : 'move the view';
}
