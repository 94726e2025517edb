// Looks for an input that a program fails on, and shrinks it. Nothing in this folder needs Node.
import type { Engine } from '../engine.ts';
import { type Counterexample, Findings } from './findings.ts';
import { type TestInput, testInputs } from './inputs.ts';
import { type FailedTest, isSpacingFault, judgeRun, type Test } from './judge.ts';
import type { Runner } from './runner.ts';
import { shrink } from './shrink.ts';

const SHRINK_SECONDS = 6;
/** Each candidate that still hangs uses up its whole time limit, so it gets a short one. */
const TIME_OUT_SHRINK = { seconds: 2, timeLimit: 0.25 };

/** How many inputs were tried. An unusual input and its tamed form count as one. */
export interface Coverage {
  readonly traps: number;
  readonly generated: number;
}

export type Progress =
  | {
      readonly phase: 'searching';
      readonly tried: Coverage;
      /** 0 while the required inputs run over the time. */
      readonly secondsLeft: number;
      readonly findings: readonly Counterexample[];
    }
  | { readonly phase: 'shrinking'; readonly smallest: FailedTest };

export interface HuntOptions {
  /** An id, or an alias to keep to that judge's limits. */
  readonly puzzle: string;
  readonly seed: number;
  /** How long to search. The required inputs are always finished, and shrinking takes extra time. */
  readonly seconds: number;
  /** The seconds that one run may take. */
  readonly timeLimit: number;
  readonly onProgress?: (progress: Progress) => void;
}

export interface HuntResult {
  readonly tried: Coverage;
  /** Empty if the program passed. Otherwise the first is the one to mend first. */
  readonly findings: readonly Counterexample[];
}

function counting({ origin, unusual }: TestInput, tried: Coverage): Coverage {
  const key = origin.source === 'trap' ? 'traps' : 'generated';
  return unusual === null ? { ...tried, [key]: tried[key] + 1 } : tried;
}

/** Rejects if the puzzle is unknown, or if the runner cannot start the program. */
export async function hunt(
  engine: Engine,
  runner: Runner,
  { puzzle, seed, seconds, timeLimit, onProgress }: HuntOptions,
): Promise<HuntResult> {
  async function run(test: Test, limit: number): Promise<FailedTest | undefined> {
    return judgeRun(engine, puzzle, test, await runner.run(test.input, limit));
  }

  function shrinkFor(duration: number, failed: FailedTest, limit: number): Promise<FailedTest> {
    return shrink(engine, failed, {
      puzzle,
      seconds: duration,
      run: (test) => run(test, limit),
      onProgress: (smallest) => onProgress?.({ phase: 'shrinking', smallest }),
    });
  }

  /** One slow run may be the machine's fault, so a time-out must happen again at the full limit. */
  async function shrinkTimeOut(failed: FailedTest): Promise<FailedTest | undefined> {
    const shortLimit = Math.min(TIME_OUT_SHRINK.timeLimit, timeLimit);
    const shrunk = await shrinkFor(TIME_OUT_SHRINK.seconds, failed, shortLimit);
    const confirmed = await run(shrunk, timeLimit);
    if (shrunk === failed || (confirmed !== undefined && !isSpacingFault(confirmed))) {
      return confirmed;
    }
    return run(failed, timeLimit);
  }

  const findings = new Findings();
  let tried: Coverage = { traps: 0, generated: 0 };
  let deadline = performance.now() + 1000 * seconds;

  for (const test of testInputs(engine, puzzle, seed)) {
    const secondsLeft = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    if (secondsLeft === 0 && !test.required) {
      break;
    }
    onProgress?.({ phase: 'searching', tried, secondsLeft, findings: findings.all });

    const failed = await run(test, timeLimit);
    tried = counting(test, tried);
    if (failed === undefined || !findings.isNew(failed)) {
      continue;
    }

    const shrinkingStarted = performance.now();
    const smallest = await (failed.verdict === 'time-out'
      ? shrinkTimeOut(failed)
      : shrinkFor(SHRINK_SECONDS, failed, timeLimit));
    deadline += performance.now() - shrinkingStarted;

    if (smallest !== undefined) {
      const { origin, tamed, input } = test;
      const number = tried.traps + tried.generated;
      findings.add({ ...smallest, origin, tamed, number, originalBytes: input.length });
    }
    if (findings.areFinal) {
      break;
    }
  }
  return { tried, findings: findings.all };
}
