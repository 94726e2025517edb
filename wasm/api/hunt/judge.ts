// The verdict on one run of the program.
import type { Engine } from '../engine.ts';
import type { Checked } from '../types.ts';
import { replyOrThrow } from './reply.ts';
import type { AbnormalEnd, Run } from './runner.ts';

export interface Test {
  readonly input: Uint8Array;
  /** What this legal input has that the judge seems not to send. Null for an ordinary input. */
  readonly unusual: string | null;
}

export interface FailedTest extends Test {
  readonly run: Run;
  readonly verdict: AbnormalEnd | Checked['verdict'];
  readonly reason: string;
  /** The first wrong case, from 0. A run that ended abnormally has none. */
  readonly caseIndex?: number;
}

export function isSpacingFault({ verdict }: FailedTest): boolean {
  return verdict === 'presentation error';
}

function explainStatus(status: number, answersAreRight: boolean): string {
  const fact = `The program exited with status ${status}. To the judge, any status but 0 is a crash.`;
  return answersAreRight
    ? `${fact} The answers are right. In C or C++, write "int main", not "void main", and end it with "return 0;".`
    : fact;
}

/** Gives undefined if nothing can be held against the program. */
export function judgeRun(
  engine: Engine,
  puzzle: string,
  { input, unusual }: Test,
  run: Run,
): FailedTest | undefined {
  const { ending, output } = run;
  const tested = { input, unusual, run };
  if (ending.kind === 'unsupported') {
    return undefined;
  }
  if ('reason' in ending) {
    return { ...tested, verdict: ending.kind, reason: ending.reason };
  }

  const { verdict, fault } = replyOrThrow(engine.call('judge', { puzzle, input, output }));
  if (ending.kind === 'status') {
    const reason = explainStatus(ending.status, verdict !== 'wrong answer');
    return { ...tested, verdict: 'crash', reason };
  }
  if (fault === null) {
    return undefined;
  }
  return { ...tested, verdict, reason: fault.message, caseIndex: fault.caseIndex };
}
