// Keeps track of a rejected promise that nothing handles, since QuickJS does not tell of one.

let unhandled: { readonly error: unknown } | undefined;

/** Any `catch` counts as handling the last rejection. */
export function handled(): void {
  unhandled = undefined;
}

export function rejected(error: unknown): unknown {
  unhandled = { error };
  return error;
}

export function throwUnhandled(): void {
  if (unhandled !== undefined) {
    throw unhandled.error;
  }
}

function watched(callback: unknown, before?: () => void): unknown {
  if (typeof callback !== 'function') {
    return callback;
  }
  return (value: unknown): unknown => {
    before?.();
    try {
      return callback(value);
    } catch (error) {
      throw rejected(error);
    }
  };
}

export function watchPromises(): void {
  const { then } = Promise.prototype;
  // biome-ignore lint/suspicious/noThenProperty: This replaces the promises' own `then`.
  Promise.prototype.then = function (onValue, onError) {
    return Reflect.apply(then, this, [watched(onValue), watched(onError, handled)]);
  };
}
