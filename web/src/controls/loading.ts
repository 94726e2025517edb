// Hooks for what a view needs but does not have yet: a lazy module, or a reply of the engine.
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { LatestTask } from '../engine/latest-task.ts';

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
    const latest = new LatestTask();
    latest.run(async (abort) => {
      slot.value = await load(abort);
      redraw({});
    });
    return () => latest.cancel();
  }, [slot]);
  return slot.value;
}

/** Like `useLoaded`, but the last value stays until the next is in, so that nothing flickers. */
export function useLatest<Value>(
  load: (abort: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    const latest = new LatestTask();
    latest.run(async (abort) => {
      const loaded = await load(abort);
      abort.throwIfAborted();
      setValue(loaded);
    });
    return () => latest.cancel();
  }, inputs);
  return value;
}
