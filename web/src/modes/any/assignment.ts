// A teacher's problem as students get it: with tests and their answers in place of a solution.
import type { Problem } from '../../../../wasm/judge/problem.ts';
import { type Kind, toText } from '../../engine/api.ts';
import { withLastBreak } from '../debug/run-input.ts';
import { type OwnProblem, PARTS, type Sample, samplesOf } from './own-problem.ts';
import { sharedPart } from './problem-link.ts';

/** They all go into a link, so they are few and small. */
const MOST = { tests: 30, bytesEach: 1000, tries: 300 };
const KINDS: readonly Kind[] = ['small', 'tricky', 'random'];

/** Small generated tests, shortest first. A guessed format gives none, as they may not be legal. */
export async function testsToHandOut(problem: Problem, signal: AbortSignal): Promise<Sample[]> {
  const answers = new Map<string, string>();
  const tries = problem.isGuessed ? 0 : MOST.tries;
  for (let seed = 0; seed < tries && answers.size < MOST.tests; seed++) {
    signal.throwIfAborted();
    const test = await problem.generate(seed, KINDS[seed % KINDS.length] ?? 'small');
    if (test === null || test.input.length > MOST.bytesEach) {
      continue;
    }
    const answer = await problem.answer(test.input);
    if (answer !== null && answer.length <= MOST.bytesEach) {
      answers.set(toText(test.input), toText(answer));
    }
  }
  return Array.from(answers, ([input, output]) => ({ input, output })).sort(
    (one, other) => one.input.length - other.input.length,
  );
}

export function assignmentOf(
  problem: OwnProblem,
  tests: readonly Sample[],
  withReference: boolean,
): OwnProblem {
  const known = new Set(samplesOf(problem).map(({ input }) => withLastBreak(input)));
  return {
    ...sharedPart(problem, { program: false, reference: withReference }),
    samples: [...problem.samples, ...tests.filter(({ input }) => !known.has(input))],
    // So none of it judges the next problem whose sample the student pastes.
    readyMade: PARTS.filter((part) => part !== 'program'),
  };
}
