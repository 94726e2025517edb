// Dragging a tile to another place in its list.
import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';

interface Drag {
  readonly from: number;
  readonly to: number;
  readonly start: PointerEvent;
  readonly latest: PointerEvent;
}

export interface Reordering {
  readonly drag: Drag | null;
  readonly gripEvents: (index: number) => Record<string, (event: PointerEvent) => void>;
}

/** Counts the list's children from 0. */
function nearestPlace(list: Element, { clientX, clientY }: PointerEvent): number {
  const distances = [...list.children].map((place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  });
  return distances.indexOf(Math.min(...distances));
}

/** `first` is the index of the first tile that the list shows. */
export function useReordering(
  list: RefObject<Element>,
  first: number,
  onMove: (from: number, to: number) => void,
): Reordering {
  const [drag, setDrag] = useState<Drag | null>(null);
  const targetOf = (event: PointerEvent): number =>
    first + (list.current ? nearestPlace(list.current, event) : 0);

  const gripEvents: Reordering['gripEvents'] = (from) => ({
    onPointerDown: (event) => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setDrag({ from, to: from, start: event, latest: event });
    },
    onPointerMove: (event) => {
      if (drag) {
        setDrag({ ...drag, to: targetOf(event), latest: event });
      }
    },
    onPointerUp: (event) => {
      if (drag && targetOf(event) !== from) {
        onMove(from, targetOf(event));
      }
    },
    onLostPointerCapture: () => setDrag(null),
  });

  return { drag, gripEvents };
}
