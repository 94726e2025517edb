// Room for recursion that passes through C, as that through lru_cache or sum() does.
//
// Each such call takes some of CPython's stack in memory, and several times as much of the
// browser's own, which ends after a few hundred calls. Where the browser has JSPI, the run moves on
// to a fresh browser stack in good time.
import { jspi } from '../runtime.ts';

/** Enough for 200,000 calls. */
const STACK_BYTES = 128 * 1024 * 1024;

/** How much of the stack in memory is used for each browser stack. */
const HOP_BYTES = 20 * 1024;

type Call = (...values: number[]) => number;

export interface StackModule {
  addFunction(call: object, signature: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _sbrk(increment: number): number;
  _PyRun_SimpleString: Call;
  _PyInterpreterState_Get(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, bytes: number): number;
  __PyEval_EvalFrameDefault: Call;
  __PyInterpreterState_SetEvalFrameFunc(interpreter: number, evaluator: number): void;
}

export class Stack {
  /** True if the last run needed more stack than the judge gives. */
  hasOverflowed = false;
  readonly #module: StackModule;
  readonly #run: (code: number) => number | Promise<number>;
  /** A pointer to the function that runs a frame on a fresh browser stack. Null without JSPI. */
  readonly #hop: number = 0;
  readonly #idlePointer: number;
  #allowedBytes = 0;
  // Stack pointers, which fall as the recursion deepens. Between runs they are 0.
  #runStart = 0;
  #hopStart = 0;

  constructor(module: StackModule) {
    this.#module = module;
    this.#idlePointer = module.stackSave();
    this.#run = module._PyRun_SimpleString;
    if (jspi) {
      const { Suspending, promising } = jspi;
      const evaluate = promising(module.__PyEval_EvalFrameDefault);
      const hop = (...frame: number[]) => this.#onFreshStack(() => evaluate(...frame));
      this.#run = promising(module._PyRun_SimpleString);
      this.#hop = module.addFunction(new Suspending(hop), 'iiii');
    }
  }

  /** Takes the stack in memory from past the snapshot's end, so that it is never copied. */
  open(allowedBytes: number): void {
    const module = this.#module;
    const start = module._sbrk(STACK_BYTES);
    const thread = module._PyThreadState_Get();
    module._PyUnstable_ThreadState_SetStackProtection(thread, start, STACK_BYTES);
    this.#runStart = (start + STACK_BYTES) & -16;
    this.#hopStart = this.#runStart;
    this.#allowedBytes = allowedBytes;
    this.hasOverflowed = false;
    module.stackRestore(this.#runStart);
  }

  run(code: number): number | Promise<number> {
    return this.#run(code);
  }

  close(): void {
    this.#runStart = 0;
    this.#hopStart = 0;
    this.#module.stackRestore(this.#idlePointer);
  }

  /** The program has asked its system for this much. */
  allow(bytes: number): void {
    this.#allowedBytes = Math.max(this.#allowedBytes, bytes);
  }

  /**
   * Call it every few dozen Python calls. Gives false once the judge's stack would be full, which
   * is certain because a call takes less here than in a 64-bit build.
   */
  watch(): boolean {
    const module = this.#module;
    const pointer = module.stackSave();
    const evaluator = this.#hopStart - pointer > HOP_BYTES ? this.#hop : 0;
    module.__PyInterpreterState_SetEvalFrameFunc(module._PyInterpreterState_Get(), evaluator);
    this.hasOverflowed ||= this.#runStart - pointer > this.#allowedBytes;
    return !this.hasOverflowed;
  }

  async #onFreshStack(evaluate: () => Promise<number>): Promise<number> {
    const before = this.#hopStart;
    this.#hopStart = this.#module.stackSave();
    this.watch();
    // This lets the browser leave the old stack first. Otherwise the hops would nest on its own.
    await undefined;
    const result = await evaluate();
    this.#hopStart = before;
    this.watch();
    return result;
  }
}
