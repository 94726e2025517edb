// Runs a program with its checks on, and optimised where the checks' cost would decide the verdict.
import type { Ending, Run, Runner } from '../../api/hunt/runner.ts';
import { allowedSeconds } from '../interpreter.ts';
import { compile, type Failure, type Program } from './compile.ts';
import { execute, TOO_DEEP } from './execute.ts';
import type { Llvm } from './llvm.ts';
import { sizeHint } from './widths.ts';

/**
 * How many times slower than `g++ -O2` the optimised build may be. docs/runtimes.md has the
 * measurements. A tiny input gets the least, so that an endless loop is reported soon.
 */
const SLOWDOWN = { least: 4, most: 10 };

/** The checked build's share of the time limit, once the optimised one costs nothing to make. */
const CHECKED_SHARE = 1 / 8;

export class ClangRunner implements Runner {
  readonly #llvm: Llvm;
  readonly #checked: Program;
  readonly #sizeHint: string | undefined;
  #optimised: Program | Failure | undefined;

  constructor(llvm: Llvm, checked: Program) {
    this.#llvm = llvm;
    this.#checked = checked;
    this.#sizeHint = sizeHint(checked.unit.text);
  }

  async run(input: Uint8Array, timeLimit: number): Promise<Run> {
    const run = await this.#execute(input, timeLimit);
    return { ...run, hint: run.hint ?? this.#sizeHint };
  }

  async #execute(input: Uint8Array, timeLimit: number): Promise<Run> {
    const allowed = Math.max(
      timeLimit * SLOWDOWN.least,
      allowedSeconds(timeLimit, SLOWDOWN.most, input),
    );
    const timeOut: Ending = {
      kind: 'time-out',
      reason: `The program was still running after ${Number(allowed.toFixed(1))} s: the limit of ${timeLimit} s, stretched because programs run more slowly in this page.`,
    };

    const share = this.#optimised ? CHECKED_SHARE : 1;
    const checked = await execute(this.#checked, input, timeLimit * share, timeOut);
    if (checked.run.ending !== timeOut && checked.run.ending !== TOO_DEEP) {
      return { ...checked.run, fault: checked.found ?? checked.end };
    }

    this.#optimised ??= await compile(this.#llvm, this.#checked.unit, 'optimised');
    if (!this.#optimised.ok) {
      const reason = 'The program needs an optimised build, which this page could not make.';
      return { ...checked.run, ending: { kind: 'unsupported', reason } };
    }
    const { run, end } = await execute(this.#optimised, input, allowed, timeOut);
    // The optimiser may leave a loop with no line.
    const isSameEnd = run.ending === checked.run.ending;
    return { ...run, fault: checked.found ?? (isSameEnd && !end?.line ? checked.end : end) };
  }
}
