// Turns Pointer Events, from a mouse, a finger or a pen, into gestures on squares.
import { useRef, useState } from 'preact/hooks';
import type { Cell } from '../../engine/api.ts';
import type { BoardProps, Gesture } from './board-props.ts';
import { type Point, type Shape, sameCell } from './scene.ts';

interface Drag {
  readonly pointer: number;
  readonly gesture: Gesture;
  last: Cell;
  moved: boolean;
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

/** `locate` gives an event's place in squares. */
export function usePointer(
  { scene, onPress, onPoint }: BoardProps,
  locate: (event: PointerEvent) => Point,
  moveCursor: (cell: Cell) => void,
): PointerInput {
  const drag = useRef<Drag | null>(null);
  const [carried, setCarried] = useState<readonly Shape[]>([]);

  const cellOf = (event: PointerEvent): Cell | null => {
    const { x, y } = locate(event);
    const inside = x >= 0 && y >= 0 && x < scene.columns && y < scene.rows;
    return inside ? { row: Math.floor(y), column: Math.floor(x) } : null;
  };

  const finish = (): Gesture | undefined => {
    const gesture = drag.current?.gesture;
    drag.current = null;
    setCarried([]);
    return gesture;
  };

  const onPointerDown = (event: PointerEvent): void => {
    // A second finger means pinching, not drawing.
    finish()?.cancel?.();
    const cell = cellOf(event);
    if (cell === null || event.button !== 0 || !event.isPrimary) {
      return;
    }
    moveCursor(cell);
    const gesture = onPress?.(cell);
    if (gesture !== undefined) {
      drag.current = { pointer: event.pointerId, gesture, last: cell, moved: false };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    }
  };

  const onPointerMove = (event: PointerEvent): void => {
    const cell = cellOf(event);
    const current = drag.current;
    if (current?.pointer !== event.pointerId) {
      onPoint?.(cell);
      return;
    }

    current.moved ||= !sameCell(cell, current.last);
    for (const entered of cell === null ? [] : squaresBetween(current.last, cell)) {
      current.last = entered;
      current.gesture.enter?.(entered);
    }
    if (current.moved && current.gesture.carry) {
      setCarried(current.gesture.carry(locate(event)));
    }
  };

  return {
    carried,
    isDragging: () => drag.current !== null,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp: (event) => finish()?.release?.(cellOf(event)),
      onPointerCancel: () => finish()?.cancel?.(),
      onPointerLeave: () => onPoint?.(null),
    },
  };
}
