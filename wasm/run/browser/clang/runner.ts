// Runs a program with its checks on, and optimised where the checks' cost would decide the verdict.
import type { Run, Runner, RunOptions } from '../../../judge/runner.ts';
import { timedOut } from '../runtime.ts';
import { type Binary, type BuildFailure, compile } from './compile.ts';
import { execute, TOO_DEEP } from './execute.ts';
import type { Llvm } from './llvm.ts';
import { sizeHint } from './widths.ts';

/** How many times slower than `g++ -O2` the optimised build may be. */
export const SLOWDOWN = 3;

/** The checked build's share of the time limit, once there is an optimised one to fall back on. */
const CHECKED_SHARE = 1 / 8;

export function runnerOf(llvm: Llvm, checkedBuild: Binary): Runner['run'] {
  const hint = sizeHint(checkedBuild.unit.text);
  let optimised: Binary | BuildFailure | undefined;

  async function runEither(input: Uint8Array, options: RunOptions): Promise<Run> {
    const { seconds } = options;
    const timeOut = timedOut(seconds, null).ending;

    const share = (seconds / SLOWDOWN) * (optimised ? CHECKED_SHARE : 1);
    const checked = await execute(checkedBuild, input, { ...options, seconds: share }, timeOut);
    if (checked.run.ending !== timeOut && checked.run.ending !== TOO_DEEP) {
      return { ...checked.run, fault: checked.found ?? checked.end };
    }

    optimised ??= await compile(llvm, checkedBuild.unit, 'optimised');
    if (!optimised.ok) {
      const reason = 'The program needs an optimised build, which this page could not make.';
      return { ...checked.run, ending: { kind: 'unsupported', reason } };
    }
    const { run, end } = await execute(optimised, input, options, timeOut);
    // The optimiser may leave a loop with no line.
    const isSameEnd = run.ending === checked.run.ending;
    return { ...run, fault: checked.found ?? (isSameEnd && !end?.line ? checked.end : end) };
  }

  return async (input, options) => {
    const run = await runEither(input, options);
    return { ...run, hint: run.hint ?? hint };
  };
}
