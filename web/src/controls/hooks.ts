// Small hooks, and one context, that many views share.
import { createContext, type RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * True where a picture is only looked at. Boards and fields then take no edits, and whatever has
 * the class "editing" is hidden. Exported pictures leave that class out too.
 */
export const ReadOnly = createContext(false);

let idCount = 0;

/** Preact's own `useId` starts counting again in a part that is loaded later, and so repeats ids. */
export function useId(): string {
  const [id] = useState(() => `id-${++idCount}`);
  return id;
}

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
): void {
  useEffect(() => {
    addEventListener(name, handle);
    return () => removeEventListener(name, handle);
  }, [name, handle]);
}

/** Like an effect on `value`, but not for the first draw. */
export function useChange(value: unknown, onChange: () => void): void {
  const last = useRef(value);
  useEffect(() => {
    if (value !== last.current) {
      last.current = value;
      onChange();
    }
  });
}

function useLength(element: RefObject<Element>, side: 'clientWidth' | 'clientHeight'): number {
  const [length, setLength] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setLength(element.current?.[side] ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) {
      observer.observe(element.current);
    }
    measure();
    return () => observer.disconnect();
  }, [element, side]);
  return length;
}

/** A ref for an element, and that element's width in pixels, kept current. */
export function useWidth<Box extends Element = HTMLDivElement>(): [RefObject<Box>, number] {
  const element = useRef<Box>(null);
  return [element, useLength(element, 'clientWidth')];
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function useSize<Box extends Element = HTMLDivElement>(): [RefObject<Box>, Size] {
  const [element, width] = useWidth<Box>();
  return [element, { width, height: useLength(element, 'clientHeight') }];
}
