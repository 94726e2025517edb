import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Latest } from '../engine/latest.ts';

const loaded = new WeakMap<object, unknown>();

/** What a dynamic import gives, once it has: undefined until then, and null if it failed. */
export function useModule<Module>(load: () => Promise<Module>): Module | null | undefined {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (!loaded.get(load)) {
      const keep = (module: Module | null): void => {
        loaded.set(load, module);
        redraw({});
      };
      load().then(keep, () => keep(null));
    }
  }, [load]);
  return loaded.get(load) as Module | null | undefined;
}

/** What `load` gives for these inputs; never a value that was loaded for others. */
export function useLoaded<Value>(
  load: (abort: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Value | undefined {
  const slot = useMemo((): { value?: Value } => ({}), inputs);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const latest = new Latest();
    latest.run(async (abort) => {
      slot.value = await load(abort);
      redraw({});
    });
    return () => latest.cancel();
  }, [slot]);
  return slot.value;
}

/** An element's width in pixels, kept current. */
export function useWidth(element: RefObject<Element>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(element.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) {
      observer.observe(element.current);
    }
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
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
