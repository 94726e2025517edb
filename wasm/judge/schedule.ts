// The order in which the hunt tries a problem's tests.
import { MAX_SEED } from '../api/basics.ts';
import type { Kind } from '../api/types.ts';
import type { Problem, Test } from './problem.ts';

/** The kinds of the inputs to generate. */
export type Round = readonly Kind[];

/** The kinds take turns, so that even a slow program meets each of them. */
export const ROUND: Round = ['small', 'small', 'tricky', 'random', 'tricky', 'max'];
const SMALL_TEST_BYTES = 1000;

/** Where a test came from, in enough detail to make it again. */
export type Provenance = (
  | { readonly source: 'fixed'; readonly name: string }
  | { readonly source: 'generator'; readonly kind: Kind; readonly seed: number }
) & {
  /** The source gave an unusual input, and this test is its ordinary form. */
  readonly madeOrdinary?: boolean;
};

interface SourcedTest extends Test {
  readonly provenance: Provenance;
}

export interface ScheduledTest extends SourcedTest {
  /** The fixed tests and the first round are run however slow the program is. */
  readonly required: boolean;
}

/** An unusual test is tried in its ordinary form first, and as it is at the end of the round. */
async function* ordinaryFirst(
  round: AsyncIterable<SourcedTest>,
  required: boolean,
): AsyncGenerator<ScheduledTest> {
  const postponed: ScheduledTest[] = [];
  for await (const test of round) {
    if (test.unusual === undefined) {
      yield { ...test, required };
    } else {
      const provenance = { ...test.provenance, madeOrdinary: true };
      yield { input: test.unusual.ordinary, provenance, required };
      postponed.push({ ...test, required });
    }
  }
  yield* postponed;
}

function* endlessRounds(): Generator<Round> {
  while (true) {
    yield ROUND;
  }
}

export async function* schedule(
  problem: Problem,
  firstSeed: number,
  laterRounds: Iterable<Round> = endlessRounds(),
): AsyncGenerator<ScheduledTest> {
  let seed = firstSeed;
  let hasGenerator = false;

  async function* generate(kinds: Round): AsyncGenerator<SourcedTest> {
    for (const kind of kinds) {
      const test = await problem.generate(seed, kind);
      if (test !== null) {
        hasGenerator = true;
        yield { ...test, provenance: { source: 'generator', kind, seed } };
      }
      seed = seed === MAX_SEED ? 0 : seed + 1;
    }
  }

  // Large inputs come late, because they are slow to run and to shrink.
  async function* firstRound(): AsyncGenerator<SourcedTest> {
    const large: SourcedTest[] = [];
    for await (const { name, ...test } of problem.tests()) {
      const fixed: SourcedTest = { ...test, provenance: { source: 'fixed', name } };
      if (test.input.length <= SMALL_TEST_BYTES) {
        yield fixed;
      } else {
        large.push(fixed);
      }
    }
    yield* generate(ROUND.slice(0, -1));
    yield* large;
    yield* generate(ROUND.slice(-1));
  }

  yield* ordinaryFirst(firstRound(), true);
  for (const round of hasGenerator ? laterRounds : []) {
    yield* ordinaryFirst(generate(round), false);
  }
}
