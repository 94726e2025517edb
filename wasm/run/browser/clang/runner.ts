// Runs a program with its checks on, and optimised where the checks' cost would decide the verdict.
import type { Runner } from '../../../judge/runner.ts';
import { unsupported } from '../runtime.ts';
import { type Binary, type Built, build } from './build.ts';
import { execute } from './execute.ts';
import type { Llvm } from './llvm.ts';

/** The checked build gets this share of a run's time, and the optimised one then gets all of it. */
const CHECKED_SHARE = 1 / 4;
const MOST_CHECKED_SECONDS = 1;

const NO_BUILD = unsupported(
  'The program needs an optimised build, which this page could not make.',
);

export function runnerOf(llvm: Llvm, checkedBuild: Binary): Runner['run'] {
  let optimised: Built | undefined;
  let recording: Built | undefined;

  return async (input, options) => {
    if (options.record !== undefined) {
      recording ??= await build(llvm, checkedBuild.unit, 'recording');
      if (!recording.ok) {
        throw new Error(recording.log);
      }
      const { run, end } = await execute(recording, input, options);
      return { ...run, fault: end ?? run.fault };
    }

    const seconds = Math.min(MOST_CHECKED_SECONDS, CHECKED_SHARE * options.seconds);
    const checked = await execute(checkedBuild, input, { ...options, seconds });
    const { memoryFault } = checked.run;
    if (!checked.ranOut) {
      return { ...checked.run, fault: checked.end ?? checked.run.fault };
    }

    optimised ??= await build(llvm, checkedBuild.unit, 'optimised');
    if (!optimised.ok) {
      return { ...checked.run, ...NO_BUILD };
    }
    const { run, end } = await execute(optimised, input, options);
    // The optimiser may leave a loop with no line.
    const isSameEnd = run.ending.kind === checked.run.ending.kind;
    const ended = isSameEnd && !end?.line ? checked.end : end;
    return { ...run, memoryFault, fault: ended ?? checked.run.fault };
  };
}
