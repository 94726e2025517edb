// The verdict on one run of a program, and the evidence for it.
import { toText } from '../api/bytes.ts';
import type { Judgement, Problem, TestRun } from './problem.ts';
import { type AbnormalEnd, type SourceFault, succeeded } from './runner.ts';

export interface JudgedRun extends TestRun, Omit<Judgement, 'verdict'> {
  readonly verdict: Judgement['verdict'] | AbnormalEnd;
}

/** A judged run as it is shown to people: as text, and beside what it should have printed. */
export interface Evidence extends Omit<JudgedRun, keyof TestRun> {
  readonly input: string;
  /** Null if the input has no answer. */
  readonly expected: string | null;
  readonly output: string;
  readonly errorText: string;
  readonly hint?: string;
  /** What the verdict is about: where the run ended, or the memory fault. */
  readonly cause?: SourceFault;
  /** What else was unsafe in the run. It may well be harmless, so it is never given as the cause. */
  readonly otherFaults: readonly SourceFault[];
}

const MEMORY_FAULT =
  'The answers are right, but the program used memory that is not its own. At the judge it may crash, or go wrong.';

export function isFailure(verdict: string): boolean {
  return verdict !== 'accepted' && verdict !== 'not judged';
}

export function isSpacingFault({ verdict }: JudgedRun): boolean {
  return verdict === 'presentation error';
}

/** No answer is known to be wrong. */
export function isSlight(judged: JudgedRun): boolean {
  return isSpacingFault(judged) || judged.verdict === 'memory fault';
}

export function describeFault({ line, message }: SourceFault): string {
  return line === null ? message : `line ${line}: ${message}`;
}

function explainStatus(status: number, answersAreRight: boolean): string {
  const fact = `The program exited with status ${status}. To the judge, any status but 0 is a crash.`;
  return answersAreRight
    ? `${fact} The answers are right. In C or C++, write "int main", not "void main", and end it with "return 0;".`
    : fact;
}

export async function judgeRun(problem: Problem, tested: TestRun): Promise<JudgedRun> {
  const { ending, output, memoryFault } = tested.run;
  if (ending.kind !== 'exit') {
    const verdict = ending.kind === 'unsupported' ? 'not judged' : ending.kind;
    return { ...tested, verdict, reason: ending.reason };
  }

  const judgement = await problem.judge(tested.input, output);
  if (ending.status === 0) {
    return judgement.verdict === 'accepted' && memoryFault !== undefined
      ? { ...tested, verdict: 'memory fault', reason: MEMORY_FAULT }
      : { ...tested, ...judgement };
  }
  const reason = explainStatus(ending.status, judgement.verdict !== 'wrong answer');
  return { ...tested, verdict: 'crash', reason };
}

export function causeOf({ verdict, run }: JudgedRun): SourceFault | undefined {
  if (verdict === 'memory fault') {
    return run.memoryFault;
  }
  return succeeded(run.ending) ? undefined : run.fault;
}

export async function evidenceOf(problem: Problem, judged: JudgedRun): Promise<Evidence> {
  const { input, run, verdict, reason } = judged;
  const expected = await problem.answer(input);
  // What a program printed before it crashed shows how far it came.
  const endedBadly = expected !== null && isFailure(verdict) && judged.wrongLine === undefined;
  const { caseIndex, wrongLine } = endedBadly ? await problem.judge(input, run.output) : judged;
  const cause = causeOf(judged);
  const faults = [run.memoryFault, run.fault].filter((fault) => fault !== undefined);
  return {
    verdict,
    reason,
    caseIndex,
    wrongLine,
    input: toText(input),
    expected: expected && toText(expected),
    output: toText(run.output),
    errorText: run.errorText,
    hint: run.hint,
    cause,
    otherFaults: faults.filter((fault) => fault !== cause),
  };
}
