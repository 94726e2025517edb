// The WebAssembly module behind a guard, so that no call can leave it broken for the next.
import type { CoreModule } from '../generated/core.js';
import { failure } from './basics.ts';

export type Call = (operation: string, request: unknown) => unknown;

/**
 * A trap, such as a stack overflow, ends a call with no clean-up, and leaves the module's stack and
 * heap in any state. Starting a new module is asynchronous and calls are not, so the guard puts
 * this one's memory back as it was when it started.
 */
export function guard(module: CoreModule): Call {
  const firstMemory = module.HEAPU8.slice();
  const firstStack = module.stackSave();
  let unfinished = false;

  return (operation, request) => {
    // Done here and not in `catch`, where the caller's own stack may be too full for it.
    if (unfinished) {
      module.HEAPU8.set(firstMemory);
      module.stackRestore(firstStack);
    }

    unfinished = true;
    try {
      const reply = module.call(operation, request);
      unfinished = false;
      return reply;
    } catch (error) {
      const cause = error instanceof Error ? error.message : 'an unknown fault';
      return failure(`The solver stopped on this request: ${cause}.`);
    }
  };
}
