// Looks for an input that a program fails on, and shrinks it. Nothing in this folder needs Node.
import type { Engine } from '../engine.ts';
import { type Origin, testInputs } from './inputs.ts';
import { type FailedTest, judgeRun } from './judge.ts';
import type { Runner } from './runner.ts';
import { shrink } from './shrink.ts';

const SHRINK_SECONDS = 6;
/** Each candidate that still hangs uses up its whole time limit, so it gets a short one. */
const TIME_OUT_SHRINK = { seconds: 2, timeLimit: 0.25 };

export type Progress =
  | { readonly phase: 'searching'; readonly passed: number; readonly secondsLeft: number }
  | { readonly phase: 'shrinking'; readonly smallest: FailedTest };

export interface HuntOptions {
  /** An id, or an alias to keep to that judge's limits. */
  readonly puzzle: string;
  readonly seed: number;
  /** How long to search. At least one input is tried, and shrinking takes extra time. */
  readonly seconds: number;
  /** The seconds that one run may take. */
  readonly timeLimit: number;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Counterexample extends FailedTest {
  readonly origin: Origin;
  /** The size of the input before it was shrunk. */
  readonly originalBytes: number;
}

export interface HuntResult {
  /** How many inputs the program passed. */
  readonly passed: number;
  readonly counterexample?: Counterexample;
}

/** Rejects if the puzzle is unknown, or if the runner cannot start the program. */
export async function hunt(
  engine: Engine,
  runner: Runner,
  { puzzle, seed, seconds, timeLimit, onProgress }: HuntOptions,
): Promise<HuntResult> {
  async function test(input: Uint8Array, limit: number): Promise<FailedTest | undefined> {
    return judgeRun(engine, puzzle, input, await runner.run(input, limit));
  }

  function shrinkFor(duration: number, failed: FailedTest, limit: number): Promise<FailedTest> {
    return shrink(engine, failed, {
      puzzle,
      seconds: duration,
      test: (input) => test(input, limit),
      onProgress: (smallest) => onProgress?.({ phase: 'shrinking', smallest }),
    });
  }

  /** One slow run may be the machine's fault, so a time-out must happen again at the full limit. */
  async function shrinkTimeOut(failed: FailedTest): Promise<FailedTest | undefined> {
    const shortLimit = Math.min(TIME_OUT_SHRINK.timeLimit, timeLimit);
    const shrunk = await shrinkFor(TIME_OUT_SHRINK.seconds, failed, shortLimit);
    const confirmed = await test(shrunk.input, timeLimit);
    if (confirmed !== undefined || shrunk === failed) {
      return confirmed;
    }
    return test(failed.input, timeLimit);
  }

  async function testAndShrink(input: Uint8Array): Promise<FailedTest | undefined> {
    const failed = await test(input, timeLimit);
    if (failed === undefined) {
      return undefined;
    }
    return failed.verdict === 'time-out'
      ? shrinkTimeOut(failed)
      : shrinkFor(SHRINK_SECONDS, failed, timeLimit);
  }

  const deadline = performance.now() + 1000 * seconds;
  let passed = 0;

  for (const { input, origin } of testInputs(engine, puzzle, seed)) {
    const secondsLeft = Math.ceil((deadline - performance.now()) / 1000);
    if (secondsLeft <= 0 && passed > 0) {
      break;
    }
    onProgress?.({ phase: 'searching', passed, secondsLeft });

    const failed = await testAndShrink(input);
    if (failed !== undefined) {
      return { passed, counterexample: { ...failed, origin, originalBytes: input.length } };
    }
    passed += 1;
  }
  return { passed };
}
