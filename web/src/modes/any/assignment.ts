// A teacher's problem as students get it: with tests and their answers in place of a solution.
import type { Problem } from '../../../../wasm/judge/problem.ts';
import {
  isBlank,
  type OwnProblem,
  PARTS,
  type Sample,
  samplesOf,
} from '../../../../wasm/judge/problems/own-problem.ts';
import { type Kind, toText } from '../../engine/api.ts';
import { withLastBreak } from '../debug/run-input.ts';
import { sharedPart } from './problem-link.ts';

/** They all go into a link, so they are few and small. */
const MOST = { tests: 30, bytesEach: 1000, tries: 300 };
const KINDS: readonly Kind[] = ['small', 'tricky', 'random'];

/**
 * The answers to the samples and to small generated tests, by their inputs. A guessed format gives
 * no tests, as they may not be legal.
 */
export async function answersToHandOut(
  problem: Problem,
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const answers = new Map<string, string>();
  const solve = async (input: Uint8Array, mostBytes: number): Promise<void> => {
    signal.throwIfAborted();
    const answer = input.length <= mostBytes ? await problem.answer(input) : null;
    if (answer !== null && answer.length <= mostBytes) {
      answers.set(toText(input), toText(answer));
    }
  };

  for await (const { input } of problem.tests()) {
    await solve(input, Number.POSITIVE_INFINITY);
  }
  const most = answers.size + (problem.isGuessed ? 0 : MOST.tests);
  for (let seed = 0; seed < MOST.tries && answers.size < most; seed++) {
    const test = await problem.generate(seed, KINDS[seed % KINDS.length] ?? 'small');
    if (test !== null) {
      await solve(test.input, MOST.bytesEach);
    }
  }
  return answers;
}

export function assignmentOf(
  problem: OwnProblem,
  answers: ReadonlyMap<string, string>,
  withReference: boolean,
): OwnProblem {
  const known = new Set(samplesOf(problem).map(({ input }) => withLastBreak(input)));
  const tests = Array.from(answers, ([input, output]) => ({ input, output }))
    .filter(({ input }) => !known.has(input))
    .sort((one, other) => one.input.length - other.input.length);
  const answered = ({ input, output }: Sample): Sample => ({
    input,
    output: isBlank(output) ? (answers.get(withLastBreak(input)) ?? '') : output,
  });

  return {
    ...sharedPart(problem, { program: false, reference: withReference }),
    // A teacher who opens the link must not grade a class against this weaker copy.
    id: `${problem.id}-assignment`,
    ...answered(problem),
    samples: [...problem.samples.map(answered), ...tests],
    // So none of it judges the next problem whose sample the student pastes.
    readyMade: PARTS.filter((part) => part !== 'program'),
  };
}
