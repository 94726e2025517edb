import { useEffect } from 'preact/hooks';

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
): void {
  useEffect(() => {
    addEventListener(name, handle);
    return () => removeEventListener(name, handle);
  }, [name, handle]);
}
