import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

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

/** An element's width in pixels, kept current. */
export function useWidth(element: RefObject<Element>): number {
  return useLength(element, 'clientWidth');
}

export function useHeight(element: RefObject<Element>): number {
  return useLength(element, 'clientHeight');
}
