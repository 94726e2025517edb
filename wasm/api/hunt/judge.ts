// The verdict on one run of the program.
import type { Engine } from '../engine.ts';
import type { Checked } from '../types.ts';
import { replyOrThrow } from './reply.ts';
import type { AbnormalEnd, Run } from './runner.ts';

export interface FailedTest {
  readonly input: Uint8Array;
  readonly run: Run;
  readonly verdict: AbnormalEnd | Checked['verdict'];
  readonly reason: string;
  /** The first wrong case, from 0. A run that ended abnormally has none. */
  readonly caseIndex?: number;
}

/** Gives undefined if the program passed. */
export function judgeRun(
  engine: Engine,
  puzzle: string,
  input: Uint8Array,
  run: Run,
): FailedTest | undefined {
  const { ending, output } = run;
  if (ending.kind !== 'normal') {
    return { input, run, verdict: ending.kind, reason: ending.reason };
  }

  const { verdict, fault } = replyOrThrow(engine.check(puzzle, input, output));
  if (fault === null) {
    return undefined;
  }
  return { input, run, verdict, reason: fault.message, caseIndex: fault.caseIndex };
}
