// Makes a failing input smaller. The core offers simpler legal inputs, the largest cuts first.
import CRC32 from 'crc-32';
import type { Engine } from '../engine.ts';
import type { FailedTest } from './judge.ts';
import { replyOrThrow } from './reply.ts';

/** Once the input falls below this share of its size, the largest cuts are tried again. */
const RESTART_RATIO = 0.8;

export interface ShrinkOptions {
  readonly puzzle: string;
  readonly seconds: number;
  /** Runs the program on a candidate. Gives undefined if it passes. */
  readonly test: (input: Uint8Array) => Promise<FailedTest | undefined>;
  readonly onProgress: (smallest: FailedTest) => void;
}

/** One memory error may crash on one input and give a wrong answer on the next. */
function failsAlike(one: FailedTest, other: FailedTest): boolean {
  const mayBeMemoryError = ({ verdict }: FailedTest): boolean =>
    verdict === 'crash' || verdict === 'wrong answer';
  return one.verdict === other.verdict || (mayBeMemoryError(one) && mayBeMemoryError(other));
}

/** Inputs can be too large to keep. A collision only skips one candidate. */
function fingerprint(input: Uint8Array): string {
  return `${input.length}:${CRC32.buf(input)}`;
}

/** Goes on until a whole pass over the candidates finds none that fails alike, or time is up. */
export async function shrink(
  engine: Engine,
  original: FailedTest,
  { puzzle, seconds, test, onProgress }: ShrinkOptions,
): Promise<FailedTest> {
  const deadline = performance.now() + 1000 * seconds;
  const tried = new Set<string>();
  let smallest = original;
  let smallestBeforePass = original;
  let from = 0;

  while (performance.now() < deadline) {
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

    const key = fingerprint(candidate);
    const failed = tried.has(key) ? undefined : await test(candidate);
    tried.add(key);

    if (failed !== undefined && failsAlike(failed, original)) {
      from = candidate.length < RESTART_RATIO * smallest.input.length ? 0 : number;
      smallest = failed;
    } else {
      from = number + 1;
    }
  }
  return smallest;
}
