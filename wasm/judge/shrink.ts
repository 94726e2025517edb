// Makes a failing input smaller, through the simpler inputs that its problem offers.
import type { Problem, Test } from './problem.ts';
import { firstSights } from './problems/cache.ts';
import { isSlight, type JudgedRun } from './verdict.ts';

/** Once the input falls below this share of its size, the largest cuts are tried again. */
const RESTART_RATIO = 0.8;

/** On a large input, a few candidates can use up the usual time. So many are tried all the same. */
const LARGE = { bytes: 10_000, leastCandidates: 30 };

export interface ShrinkOptions {
  readonly seconds: number;
  /** While the input keeps getting much smaller, shrinking may go on for this long in all. */
  readonly mostSeconds?: number;
  readonly signal?: AbortSignal;
  /** Runs the program on a candidate. Gives undefined unless it fails. */
  readonly failureOn: (candidate: Test) => Promise<JudgedRun | undefined>;
  readonly onProgress?: (smallest: JudgedRun) => void;
}

/** One memory error may crash on one input and give a wrong answer on the next. */
function isWrongOrCrash({ verdict }: JudgedRun): boolean {
  return verdict === 'crash' || verdict === 'wrong answer';
}

/** A candidate must fail in the same way, or badly where the failure was slight. */
function canReplace(smallest: JudgedRun, failed: JudgedRun, original: JudgedRun): boolean {
  const isAsBad = isWrongOrCrash(failed) && (isWrongOrCrash(smallest) || isSlight(smallest));
  // Where doubt is new, a new kind of failure may mean only that the input is not legal.
  const isAsSure = failed.doubt === undefined || original.doubt !== undefined;
  return failed.verdict === smallest.verdict || (isAsBad && isAsSure);
}

/** Once the failure shows on an ordinary input, only ordinary ones are tried. */
function testFor({ input, unusual }: Test, smallest: Test): Test | undefined {
  if (unusual === undefined || smallest.unusual !== undefined) {
    return { input, unusual };
  }
  // Making it ordinary may undo the simplification, so it must at least be shorter.
  return unusual.ordinary.length < smallest.input.length ? { input: unusual.ordinary } : undefined;
}

/** Goes on until no simpler input fails in the same way, or time is up. */
export async function shrink(
  problem: Problem,
  original: JudgedRun,
  { seconds, mostSeconds = seconds, signal, failureOn, onProgress }: ShrinkOptions,
): Promise<JudgedRun> {
  const lastDeadline = performance.now() + 1000 * mostSeconds;
  let deadline = performance.now() + 1000 * seconds;
  const isNew = firstSights();
  let candidatesOwed = LARGE.leastCandidates;
  let smallest = original;
  let bytesAtRestart = original.input.length;

  function mustStop(): boolean {
    const goesOn = smallest.input.length > LARGE.bytes && candidatesOwed > 0;
    const end = goesOn ? lastDeadline : deadline;
    return performance.now() >= end || signal?.aborted === true;
  }

  /** Takes the first candidate that fails. Gives the number to go on from, or null if none fails. */
  async function step(from: number): Promise<number | null> {
    for await (const candidate of problem.simpler(smallest.input, from)) {
      const test = testFor(candidate, smallest);
      const failed = test && isNew(test.input) ? await failureOn(test) : undefined;
      candidatesOwed -= 1;
      if (failed !== undefined && canReplace(smallest, failed, original)) {
        smallest = failed;
        if (failed.input.length >= RESTART_RATIO * bytesAtRestart) {
          return candidate.number ?? 0;
        }
        bytesAtRestart = failed.input.length;
        deadline = Math.min(lastDeadline, performance.now() + 1000 * seconds);
        candidatesOwed = LARGE.leastCandidates;
        return 0;
      }
      onProgress?.(smallest);
      if (mustStop()) {
        break;
      }
    }
    return null;
  }

  // Cuts that did not work a moment ago seldom work now, so they wait until the rest are tried.
  let from = 0;
  while (!mustStop()) {
    onProgress?.(smallest);
    const next = await step(from).catch((error: unknown) => {
      // A stop may end a validator's run, and must not lose the failure.
      if (!signal?.aborted) {
        throw error;
      }
      return null;
    });
    if (next === null && from === 0) {
      break;
    }
    from = next ?? 0;
  }
  return smallest;
}
