// The ways to test a program besides an open-ended hunt: the exam that is graded, and a single run.
import { type HuntOptions, hunt } from './hunt.ts';
import { NONE_TRIED, type Outcome } from './outcome.ts';
import type { Problem } from './problem.ts';
import { type Compiled, type Executable, type Runner, runStretched } from './runner.ts';
import { Scorer } from './score.ts';
import { evidenceOf, type JudgedRun, judgeRun } from './verdict.ts';

export const EXAM_SEED = 1;

export type ExamOptions = Partial<Pick<HuntOptions, 'seed' | 'retry' | 'signal' | 'onTested'>>;

/**
 * A hunt that ends by count and not by the clock, so that every program meets the same inputs, on
 * any machine. If it is stopped it gives no verdict, since half an exam would not be fair.
 */
export async function examine(
  problem: Problem,
  runner: Runner,
  { seed = EXAM_SEED, ...rest }: ExamOptions = {},
): Promise<Outcome> {
  const options = { ...rest, seed, seconds: Infinity, byCount: true };
  const outcome = await hunt(problem, runner, options);
  return rest.signal?.aborted ? { kind: 'stopped', tried: outcome.tried } : outcome;
}

/** The exam, and then the tests that its first serious failure has left untried. */
export async function examineForScore(
  problem: Problem,
  runner: Runner,
  { seed = EXAM_SEED, signal }: Pick<ExamOptions, 'seed' | 'signal'> = {},
): Promise<Outcome> {
  const scorer = new Scorer(problem, runner, signal);
  const outcome = await examine(problem, runner, {
    seed,
    signal,
    onTested: (test, judged) => scorer.add(test, judged),
  });
  if (outcome.kind !== 'passed' && outcome.kind !== 'failed') {
    return outcome;
  }

  if (outcome.kind === 'failed') {
    await scorer.addRest(seed);
  }
  const { tried } = outcome;
  return signal?.aborted ? { kind: 'stopped', tried } : { ...outcome, score: scorer.score };
}

/** For the user's own input, which may be one that no judge would send. */
export async function runOnce(
  problem: Problem,
  runner: Runner,
  input: Uint8Array,
  { signal, onProgress }: Pick<HuntOptions, 'signal' | 'onProgress'> = {},
): Promise<Outcome> {
  const options = { seconds: problem.limits.seconds, signal };
  let run = await runner.run(input, options);
  if (run.ending.kind === 'time-out' && (runner.slowdown ?? 1) > 1) {
    onProgress?.({ phase: 'overdue', place: run.fault });
    run = await runStretched(runner, input, options);
  }
  if (run.ending.kind === 'unsupported') {
    return { kind: 'unsupported', tried: NONE_TRIED, reason: run.ending.reason };
  }

  // A crash or a time-out is worth reporting on any input.
  const objection = run.ending.kind === 'exit' && (await problem.validate?.(input));
  const reason = `The judge would not send this input. ${objection}`;
  const judged: JudgedRun = objection
    ? { input, run, verdict: 'not judged', reason }
    : await judgeRun(problem, { input, run });
  return { kind: 'ran', evidence: await evidenceOf(problem, judged) };
}

/** Tests a program if it has compiled, and then closes it. */
export async function testCompiled(
  compiled: Compiled,
  test: (runner: Executable) => Promise<Outcome>,
): Promise<Outcome> {
  if (compiled.kind === 'compile error') {
    return compiled;
  }
  try {
    return { ...(await test(compiled)), warnings: compiled.warnings };
  } finally {
    compiled.close();
  }
}
