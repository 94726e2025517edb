// Runs a program with its checks on, and optimised where the checks' cost would decide the verdict.
import type { Ending, Run, Runner, RunOptions } from '../../../judge/runner.ts';
import { allowedSeconds } from '../runtime.ts';
import { type Binary, type BuildFailure, compile } from './compile.ts';
import { execute, TOO_DEEP } from './execute.ts';
import type { Llvm } from './llvm.ts';
import { sizeHint } from './widths.ts';

/**
 * How many times slower than `g++ -O2` the optimised build may be. docs/runtimes.md has the
 * measurements. A tiny input gets the least, so that an endless loop is reported soon.
 */
const SLOWDOWN = { least: 4, most: 10 };

/** The checked build's share of the time limit, once there is an optimised one to fall back on. */
const CHECKED_SHARE = 1 / 8;

export function runnerOf(llvm: Llvm, checkedBuild: Binary): Runner['run'] {
  const hint = sizeHint(checkedBuild.unit.text);
  let optimised: Binary | BuildFailure | undefined;

  async function runEither(input: Uint8Array, options: RunOptions): Promise<Run> {
    const { seconds } = options;
    const allowed = Math.max(
      seconds * SLOWDOWN.least,
      allowedSeconds(seconds, SLOWDOWN.most, input),
    );
    const timeOut: Ending = {
      kind: 'time-out',
      reason: `The program was still running after ${Number(allowed.toFixed(1))} s: the limit of ${seconds} s, stretched because programs run more slowly in this page.`,
    };

    const share = seconds * (optimised ? CHECKED_SHARE : 1);
    const checked = await execute(checkedBuild, input, { ...options, seconds: share }, timeOut);
    if (checked.run.ending !== timeOut && checked.run.ending !== TOO_DEEP) {
      return { ...checked.run, fault: checked.found ?? checked.end };
    }

    optimised ??= await compile(llvm, checkedBuild.unit, 'optimised');
    if (!optimised.ok) {
      const reason = 'The program needs an optimised build, which this page could not make.';
      return { ...checked.run, ending: { kind: 'unsupported', reason } };
    }
    const { run, end } = await execute(optimised, input, { ...options, seconds: allowed }, timeOut);
    // The optimiser may leave a loop with no line.
    const isSameEnd = run.ending === checked.run.ending;
    return { ...run, fault: checked.found ?? (isSameEnd && !end?.line ? checked.end : end) };
  }

  return async (input, options) => {
    const run = await runEither(input, options);
    return { ...run, hint: run.hint ?? hint };
  };
}
