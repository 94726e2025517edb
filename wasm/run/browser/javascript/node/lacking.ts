// Stands in for the parts of Node that are left out.
import { lack } from './host.ts';

/** Using any other member than these ends the run. */
export function partial<Members extends object>(name: string, members: Members): Members {
  const isProbe = (key: string | symbol): boolean =>
    typeof key === 'symbol' || key === 'then' || key === 'toJSON';

  return new Proxy(members, {
    get: (target, key) =>
      key in target || isProbe(key) ? Reflect.get(target, key) : lack(`${name}.${String(key)}`),
  });
}

/** Makes each of these names end the run when it is used, unless the program sets it first. */
export function lacking(target: object, prefix: string, names: readonly string[]): void {
  for (const name of names) {
    Object.defineProperty(target, name, {
      configurable: true,
      get: () => lack(prefix + name),
      set: (value: unknown) => Object.defineProperty(target, name, { value, writable: true }),
    });
  }
}
