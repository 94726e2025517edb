// Makes a failing input smaller. The core offers simpler legal inputs, the largest cuts first.
import CRC32 from 'crc-32';
import type { Engine } from '../engine.ts';
import { type FailedTest, isSpacingFault, type Test } from './judge.ts';
import { replyOrThrow } from './reply.ts';

/** Once the input falls below this share of its size, the largest cuts are tried again. */
const RESTART_RATIO = 0.8;

export interface ShrinkOptions {
  readonly puzzle: string;
  readonly seconds: number;
  readonly signal?: AbortSignal;
  /** Runs the program on a candidate. Gives undefined if it passes. */
  readonly run: (candidate: Test) => Promise<FailedTest | undefined>;
  readonly onProgress: (smallest: FailedTest) => void;
}

/** One memory error may crash on one input and give a wrong answer on the next. */
function isWrongOrCrash({ verdict }: FailedTest): boolean {
  return verdict === 'crash' || verdict === 'wrong answer';
}

/** A candidate must fail in the same way, or show more than the spacing fault being shrunk. */
function canReplace(smallest: FailedTest, failed: FailedTest): boolean {
  return (
    failed.verdict === smallest.verdict ||
    (isWrongOrCrash(failed) && (isWrongOrCrash(smallest) || isSpacingFault(smallest)))
  );
}

/** Inputs can be too large to keep. A collision only skips one candidate. */
function fingerprint(input: Uint8Array): string {
  return `${input.length}:${CRC32.buf(input)}`;
}

/** Goes on until a whole pass over the candidates finds none that can replace it, or time is up. */
export async function shrink(
  engine: Engine,
  original: FailedTest,
  { puzzle, seconds, signal, run, onProgress }: ShrinkOptions,
): Promise<FailedTest> {
  const deadline = performance.now() + 1000 * seconds;
  const tried = new Set<string>();
  let smallest = original;
  let smallestBeforePass = original;
  let from = 0;

  /** Once the failure shows on an ordinary input, only ordinary ones are tried. */
  function testOf(candidate: Uint8Array): Test | undefined {
    const { input, unusual } = replyOrThrow(engine.call('tame', { puzzle, input: candidate }));
    if (unusual === null || smallest.unusual !== null) {
      return { input: candidate, unusual };
    }
    // Taming may undo the simplification, so a tamed candidate must at least be shorter.
    return input.length < smallest.input.length ? { input, unusual: null } : undefined;
  }

  async function runOnce(test: Test): Promise<FailedTest | undefined> {
    const key = fingerprint(test.input);
    if (tried.has(key)) {
      return undefined;
    }
    tried.add(key);
    return run(test);
  }

  while (performance.now() < deadline && !signal?.aborted) {
    onProgress(smallest);
    const request = { puzzle, input: smallest.input, from };
    const { input: candidate, number } = replyOrThrow(engine.call('shrink', request));

    if (candidate === null) {
      if (smallest === smallestBeforePass) {
        break;
      }
      smallestBeforePass = smallest;
      from = 0;
      continue;
    }

    const test = testOf(candidate);
    const failed = test && (await runOnce(test));

    if (failed !== undefined && canReplace(smallest, failed)) {
      from = failed.input.length < RESTART_RATIO * smallest.input.length ? 0 : number;
      smallest = failed;
    } else {
      from = number + 1;
    }
  }
  return smallest;
}
