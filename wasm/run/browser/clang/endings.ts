// The ways in which a program stops itself, and what its host makes of a trap.
import { isStackOverflow } from '../runtime.ts';
import type { ProgramMemory } from './memory.ts';
import { tooDeep } from './stacks.ts';
import { badMemory, crash, lacking, Stop } from './stop.ts';

/** TypeScript's own types lack this class of what C++ throws. */
const { Exception } = WebAssembly as unknown as { Exception: new () => object };

export class Endings {
  /** An exception's type and place are known only as it is thrown. */
  #lastThrown: { readonly type: bigint; readonly place: Error } | undefined;

  constructor(
    private readonly memory: ProgramMemory,
    private readonly memoryMegabytes: number,
  ) {}

  readonly imports = {
    thrown: (type: bigint) => {
      this.#lastThrown = { type, place: new Error() };
    },

    terminate: () => {
      throw this.#uncaught();
    },

    abort: () => {
      throw crash('The program stopped itself.', 'abort() is called');
    },

    assert_failed: (condition: bigint, line: number) => {
      throw crash('An assert failed.', `assert(${this.memory.text(condition)}) fails`, line);
    },

    out_of_room: () => {
      throw this.#outOfMemory();
    },

    lack: (what: bigint) => {
      throw lacking(this.memory.text(what));
    },
  };

  /** Throws again whatever is no fault of the program's. */
  stopOf(error: unknown): Stop {
    if (error instanceof Stop) {
      return error;
    }
    if (error instanceof Exception) {
      return this.#uncaught();
    }
    if (error instanceof Error && isStackOverflow(error)) {
      return tooDeep(error);
    }
    // A judge's machine lets `qsort` call a comparison that returns long.
    if (error instanceof WebAssembly.RuntimeError && /signature/.test(error.message)) {
      return lacking('a call through a pointer to a function of another type');
    }
    // The system's calls throw a RangeError when they are handed a bad pointer.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
      return /unreachable/i.test(error.message)
        ? crash('The program reached a place where it cannot go on.', 'the program crashes', error)
        : badMemory(undefined, error);
    }
    throw error;
  }

  #outOfMemory(place?: Error): Stop {
    const reason = `The program needed more than ${this.memoryMegabytes} MB of memory.`;
    return new Stop({ kind: 'crash', reason }, 'the memory runs out', {
      place,
      ranOutOf: 'memory',
    });
  }

  #uncaught(): Stop {
    if (this.#lastThrown === undefined) {
      return crash('The program stopped itself.', 'terminate() is called');
    }
    const { type, place } = this.#lastThrown;
    const name = /^(?:St|NSt3__2(?:8ios_base)?)?\d+([A-Za-z_]\w*?)E?$/.exec(
      this.memory.text(type),
    )?.[1];
    const message = `${name ? `the exception ${name}` : 'an exception'} is thrown`;
    return name === 'bad_alloc'
      ? this.#outOfMemory(place)
      : crash('The program threw an exception, and nothing catches it.', message, place);
  }
}
