// A browser's stack ends after some thousands of calls, and a judge's after some hundred thousand.
// Where the browser has JSPI, a deep recursion goes on in a fresh stack, as often as it needs.
import { MEGABYTE } from '../../../judge/runner.ts';
import { jspi, TOO_DEEP } from '../runtime.ts';
import type { GlobalName } from './lowering/hooks.ts';
import { Stop } from './stop.ts';

type WasmFunction = (...args: unknown[]) => unknown;

/**
 * How much of each stack is used, by the estimate of lowering/body.ts. A recursion may go to and
 * fro across the end, and each crossing is slow, so each moves the end a little further.
 */
const STACK_BYTES = { first: 250_000, step: 5000, most: 400_000 };

/** The smallest frame on x86-64. Most take more, but a larger guess would blame right programs. */
const NATIVE_FRAME_BYTES = 16;

/** What a browser's tab can be asked for, however large the judge's stack is. */
const MOST = { calls: 3_000_000, bytes: 2 ** 30 };

export function tooDeep(place?: Error): Stop {
  return new Stop(TOO_DEEP.ending, 'the recursion goes very deep here', {
    place,
    ranOutOf: 'stack',
  });
}

export class Stacks {
  /** Where the stack in use starts. */
  #start = 0;

  constructor(
    private readonly exports: () => WebAssembly.Exports,
    private readonly judgeMegabytes: number,
  ) {}

  readonly imports = {
    stackOverflow: () => {
      throw this.#overflow();
    },

    deeper: jspi
      ? new jspi.Suspending((...args: unknown[]) => this.#onFreshStack(args))
      : (...args: unknown[]) => this.#onSameStack(args),
  };

  async run(start: WasmFunction): Promise<void> {
    this.#global('stackEnd').value = STACK_BYTES.first;
    await (jspi ? jspi.promising(start) : start)();
  }

  async #onFreshStack(args: unknown[]): Promise<unknown> {
    const stackEnd = this.#global('stackEnd');
    const outer = { start: this.#start, end: stackEnd.value };
    const callee = this.#callee();
    this.#makeRoom();
    // The caller's stack is left only by waiting.
    await undefined;
    try {
      return await jspi?.promising(callee)(...args);
    } finally {
      this.#start = outer.start;
      stackEnd.value = Math.min(outer.end + STACK_BYTES.step, outer.start + STACK_BYTES.most);
    }
  }

  #onSameStack(args: unknown[]): unknown {
    this.#makeRoom();
    return this.#callee()(...args);
  }

  /** Allows one more stack's worth of calls. */
  #makeRoom(): void {
    const { calls, bytes } = this.#depth;
    if (calls > Math.min(MOST.calls, (this.judgeMegabytes * MEGABYTE) / NATIVE_FRAME_BYTES)) {
      throw this.#overflow();
    }
    if (bytes > MOST.bytes) {
      throw tooDeep();
    }
    this.#start = bytes;
    this.#global('stackEnd').value = bytes + STACK_BYTES.first;
  }

  #callee(): WasmFunction {
    return this.exports()[this.#global('callee').value] as WasmFunction;
  }

  get #depth(): { calls: number; bytes: number } {
    const depth: bigint = this.#global('depth').value;
    return { calls: Number(depth >> 32n), bytes: Number(BigInt.asUintN(32, depth)) };
  }

  #overflow(): Stop {
    const { calls } = this.#depth;
    const reason =
      calls > 1
        ? `The program ran out of stack, ${calls.toLocaleString('en')} calls deep.`
        : `The program's local variables need more than its ${this.judgeMegabytes} MB of stack.`;
    const message = calls > 1 ? 'the recursion runs out of stack here' : 'the stack runs out here';
    return new Stop({ kind: 'crash', reason }, message, { ranOutOf: 'stack' });
  }

  #global(name: GlobalName): WebAssembly.Global {
    return this.exports()[name] as WebAssembly.Global;
  }
}
