// The verdict on one run of a program, and the evidence for it.
import { toText } from '../api/bytes.ts';
import { type Judgement, type Problem, ProblemFault, type TestRun } from './problem.ts';
import { type AbnormalEnd, type SourceFault, succeeded } from './runner.ts';

export interface JudgedRun extends TestRun, Omit<Judgement, 'verdict'> {
  readonly verdict: Judgement['verdict'] | AbnormalEnd | 'undefined behaviour';
  /** Why the judge might never send this input, as a sentence. */
  readonly doubt?: string;
  /** True if there is such a doubt about every input that is known to fail in this way. */
  readonly isUnproven?: boolean;
}

/** A judged run as it is shown to people: as text, and beside what it should have printed. */
export interface Evidence extends Omit<JudgedRun, keyof TestRun | 'isUnproven'> {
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

/** The failures in which no answer is known to be wrong, from the more serious to the less. */
export const SLIGHT_VERDICTS: readonly JudgedRun['verdict'][] = [
  'presentation error',
  'undefined behaviour',
  'memory fault',
];

const MEMORY_FAULT =
  'The answers are right, but the program used memory that is not its own. At the judge it may crash, or go wrong.';

const UNJUDGED_MEMORY_FAULT =
  'The program used memory that is not its own. There is no expected output for this input, so its answers may be wrong too.';
const UNDEFINED_BEHAVIOUR =
  'The program did something unsafe, such as an overflow. There is no expected output for this input, so its answers may well be wrong.';

export const ESTIMATED_LIMIT =
  'The problem states no time limit, so this one is our estimate, and the judge may allow more. Set it with --time-limit, or in the page\'s "Time limit" field.';

export function isFailure(verdict: string): boolean {
  return verdict !== 'accepted' && verdict !== 'not judged';
}

export function isSlight(judged: JudgedRun): boolean {
  return SLIGHT_VERDICTS.includes(judged.verdict);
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

/** What judging needs of a problem. */
type Judge = Pick<Problem, 'judge' | 'doubt'> & Partial<Pick<Problem, 'limits'>>;

/** The output of a run that went wrong only adds detail, and a checker may not cope with it. */
async function judgePartial(problem: Judge, tested: TestRun): Promise<Judgement | undefined> {
  try {
    return await problem.judge(tested.input, tested.run.output);
  } catch (error) {
    if (error instanceof ProblemFault) {
      return undefined;
    }
    throw error;
  }
}

async function verdictOn(problem: Judge, tested: TestRun): Promise<JudgedRun> {
  const { ending, output, fault, memoryFault } = tested.run;
  if (ending.kind !== 'exit') {
    const verdict = ending.kind === 'unsupported' ? 'not judged' : ending.kind;
    const isEstimate = verdict === 'time-out' && problem.limits?.isEstimate;
    const reason = isEstimate ? `${ending.reason} ${ESTIMATED_LIMIT}` : ending.reason;
    return { ...tested, verdict, reason };
  }
  if (ending.status !== 0) {
    const { verdict } = (await judgePartial(problem, tested)) ?? {};
    const answersAreRight = verdict === 'accepted' || verdict === 'presentation error';
    return { ...tested, verdict: 'crash', reason: explainStatus(ending.status, answersAreRight) };
  }

  const judgement = await problem.judge(tested.input, output);
  const isUnjudged = judgement.verdict === 'not judged';
  if (memoryFault !== undefined && !isFailure(judgement.verdict)) {
    const reason = isUnjudged ? UNJUDGED_MEMORY_FAULT : MEMORY_FAULT;
    return { ...tested, verdict: 'memory fault', reason };
  }
  return isUnjudged && fault !== undefined
    ? { ...tested, verdict: 'undefined behaviour', reason: UNDEFINED_BEHAVIOUR }
    : { ...tested, ...judgement };
}

/** Rejects with a ProblemFault if the problem's own parts fail on the input. */
export async function judgeRun(problem: Judge, tested: TestRun): Promise<JudgedRun> {
  const judged = await verdictOn(problem, tested);
  const { verdict, input } = judged;
  const doubt = isFailure(verdict) && (await problem.doubt?.(input, verdict === 'time-out'));
  return doubt ? { ...judged, doubt, isUnproven: true } : judged;
}

export function causeOf({ verdict, run }: JudgedRun): SourceFault | undefined {
  if (verdict === 'memory fault') {
    return run.memoryFault;
  }
  return succeeded(run.ending) && verdict !== 'undefined behaviour' ? undefined : run.fault;
}

export async function evidenceOf(problem: Problem, judged: JudgedRun): Promise<Evidence> {
  const { input, run, verdict, reason, doubt, isDisagreement } = judged;
  const expected = await problem.answer(input);
  // What a program printed before it crashed shows how far it came.
  const endedBadly = expected !== null && isFailure(verdict) && judged.wrongLine === undefined;
  const { caseIndex, wrongLine } = (endedBadly && (await judgePartial(problem, judged))) || judged;
  const cause = causeOf(judged);
  const faults = [run.memoryFault, run.fault].filter((fault) => fault !== undefined);
  return {
    verdict,
    reason,
    doubt,
    isDisagreement,
    caseIndex,
    wrongLine,
    wrongColumn: judged.wrongColumn,
    input: toText(input),
    expected: expected && toText(expected),
    output: toText(run.output),
    errorText: run.errorText,
    hint: run.hint,
    cause,
    otherFaults: faults.filter((fault) => fault !== cause),
  };
}
