// Turns Pointer Events, from a mouse, a finger or a pen, into gestures on squares.
import { useRef, useState } from 'preact/hooks';
import { useEscape } from '../../controls/shortcuts.ts';
import type { Cell } from '../../engine/api.ts';
import type { BoardProps, Gesture } from './board-props.ts';
import { firstIntent, HOLD_MS, type Intent, intentAfter, SECOND_FINGER_MS } from './intent.ts';
import type { Point, Shape } from './scene.ts';
import { square } from './shapes.ts';

/** One pointer, from going down on a square to coming up. */
interface Contact {
  readonly down: PointerEvent;
  readonly first: Cell;
  last: Cell;
  moved: boolean;
  intent: Intent;
  /** Squares that were entered, and that the gesture has not been told of yet. */
  readonly entered: Cell[];
  /** Null until the first square has been pressed, and undefined if that began nothing. */
  gesture: Gesture | undefined | null;
}

export interface PointerInput {
  /** To be drawn on top of the scene. */
  readonly carried: readonly Shape[];
  readonly isDragging: () => boolean;
  readonly handlers: {
    readonly onPointerDown: (event: PointerEvent) => void;
    readonly onPointerMove: (event: PointerEvent) => void;
    readonly onPointerUp: (event: PointerEvent) => void;
    readonly onPointerCancel: () => void;
    readonly onPointerLeave: () => void;
    readonly onTouchMove: (event: TouchEvent) => void;
  };
}

/** The squares after `from` on the way to `to`, since a fast pointer skips some. */
function squaresBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  return Array.from({ length: steps }, (_, index) => ({
    row: Math.round(from.row + ((to.row - from.row) * (index + 1)) / steps),
    column: Math.round(from.column + ((to.column - from.column) * (index + 1)) / steps),
  }));
}

/** A large board goes on past its frame, but only the squares in view can be aimed at. */
function isInFrame({ currentTarget, clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** `locate` gives an event's place in squares. */
export function usePointer(
  { scene, drags, onPress, onPoint }: BoardProps,
  locate: (event: PointerEvent) => Point,
  moveCursor: (cell: Cell) => void,
): PointerInput {
  const contact = useRef<Contact | null>(null);
  const [carried, setCarried] = useState<readonly Shape[]>([]);

  const cellOf = (event: PointerEvent): Cell | null => {
    const { x, y } = locate(event);
    const onBoard = x >= 0 && y >= 0 && x < scene.columns && y < scene.rows;
    return onBoard && isInFrame(event) ? { row: Math.floor(y), column: Math.floor(x) } : null;
  };

  const finish = (): void => {
    contact.current = null;
    setCarried([]);
  };
  const cancel = (): void => {
    contact.current?.gesture?.cancel?.();
    finish();
  };
  useEscape(cancel);

  /** Tells the board's owner all that the pointer has done so far. */
  const report = (current: Contact): Gesture | undefined => {
    if (current.gesture === null) {
      moveCursor(current.first);
      current.gesture = onPress?.(current.first);
    }
    for (const cell of current.entered.splice(0)) {
      current.gesture?.enter?.(cell);
    }
    return current.gesture;
  };

  const takeHold = (current: Contact): void => {
    if (contact.current === current && current.intent === 'tap') {
      current.intent = 'drag';
      setCarried([square(current.first, { stroke: 'accent', width: 0.12 }, -0.2)]);
    }
  };

  const onPointerDown = (down: PointerEvent): void => {
    // A second finger means pinching, not drawing.
    cancel();
    const first = cellOf(down);
    if (first === null || down.button !== 0 || !down.isPrimary) {
      return;
    }

    const intent = firstIntent(down, drags);
    const current = { down, first, last: first, moved: false, intent, entered: [], gesture: null };
    contact.current = current;
    (down.currentTarget as Element).setPointerCapture(down.pointerId);
    if (intent === 'drag') {
      report(current);
    } else if (drags) {
      setTimeout(() => takeHold(current), HOLD_MS);
    }
  };

  const onPointerMove = (event: PointerEvent): void => {
    const cell = cellOf(event);
    const current = contact.current;
    if (current?.down.pointerId !== event.pointerId) {
      onPoint?.(cell);
      return;
    }

    if (current.intent === 'tap') {
      current.intent = intentAfter(current.down, event, drags);
    }
    if (current.intent !== 'drag') {
      return;
    }

    const entered = cell === null ? [] : squaresBetween(current.last, cell);
    current.entered.push(...entered);
    current.last = cell ?? current.last;
    current.moved ||= cell === null || entered.length > 0;

    const mayBecomePinch =
      event.pointerType === 'touch' && event.timeStamp - current.down.timeStamp < SECOND_FINGER_MS;
    if (current.moved && !mayBecomePinch) {
      setCarried(report(current)?.carry?.(locate(event)) ?? []);
    }
  };

  const onPointerUp = (event: PointerEvent): void => {
    const current = contact.current;
    if (current?.down.pointerId !== event.pointerId) {
      return;
    }

    const end = current.intent === 'tap' ? current.first : cellOf(event);
    // A finger easily slips off the board, so that cancels the gesture.
    const slippedOff = end === null && event.pointerType === 'touch';
    if (current.intent === 'move the view' || slippedOff) {
      cancel();
    } else {
      report(current)?.release?.(end);
      finish();
    }
  };

  // The browser scrolls with any finger that the board does not claim.
  const onTouchMove = (event: TouchEvent): void => {
    if (contact.current?.intent === 'drag' && event.cancelable) {
      event.preventDefault();
    }
  };

  return {
    carried,
    isDragging: () => Boolean(contact.current?.gesture),
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: cancel,
      onPointerLeave: () => onPoint?.(null),
      onTouchMove,
    },
  };
}
