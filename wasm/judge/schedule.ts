// The order in which the hunt tries a problem's tests.
import type { Kind } from '../api/types.ts';
import { generateAll, type SourcedTest, seedAfter } from './generating.ts';
import type { Problem, Test } from './problem.ts';
import { firstSights } from './problems/cache.ts';

/** The kinds of the inputs to generate. */
type Round = readonly Kind[];

/** The kinds take turns, so that even a slow program meets each of them. */
const ROUND: Round = ['small', 'small', 'tricky', 'random', 'tricky', 'max'];

const LIGHT_ROUND: Round = ['small', 'small', 'tricky', 'random', 'tricky', 'random'];

/** 120 inputs. Only 3 are of the largest kind, which is slow. */
interface Plan {
  /** It ends with the largest kind. */
  readonly first: Round;
  readonly later: readonly Round[];
}

const USUAL_PLAN: Plan = {
  first: ROUND,
  later: [...Array(2).fill(ROUND), ...Array(17).fill(LIGHT_ROUND)],
};

const SMALL_FIRST_PLAN: Plan = {
  first: [...Array(4).fill(LIGHT_ROUND).flat(), ...ROUND],
  later: [...Array(13).fill(LIGHT_ROUND), ...Array(2).fill(ROUND)],
};

const SMALL_TEST_BYTES = 1000;

/** A kind's turn grows while it takes less than this, and shrinks when it takes more. */
const TURN = { milliseconds: 200, mostTests: 64 };

/** A kind is given up once so many seeds in a row have made nothing new. */
const MOST_IDLE_SEEDS = 1000;

export interface ScheduledTest extends SourcedTest {
  /** The fixed tests and the first round are run however slow the program is. */
  readonly required: boolean;
}

/** True for a test that a slow program may well not finish. */
export function isHeavy({ provenance, input, unusual }: ScheduledTest): boolean {
  const { length } = unusual?.ordinary ?? input;
  return provenance.source === 'fixed' ? length > SMALL_TEST_BYTES : provenance.kind === 'max';
}

/** Tests that may be run together. On the page, passing messages costs more than a small test. */
export type Batch = readonly ScheduledTest[];

/** An unusual test is tried in its ordinary form first, and as it is at the end of the round. */
async function* ordinaryFirst(
  round: AsyncIterable<SourcedTest> | Iterable<SourcedTest>,
  required: boolean,
): AsyncGenerator<ScheduledTest> {
  const postponed: ScheduledTest[] = [];
  for await (const test of round) {
    if (test.unusual === undefined) {
      yield { ...test, required };
    } else {
      const provenance = { ...test.provenance, madeOrdinary: true };
      yield { ...test, input: test.unusual.ordinary, unusual: undefined, provenance, required };
      postponed.push({ ...test, required });
    }
  }
  yield* postponed;
}

async function* singly(tests: AsyncIterable<ScheduledTest>): AsyncGenerator<Batch> {
  for await (const test of tests) {
    yield [test];
  }
}

/** It reads one test ahead, and no more, since a package's tests may not fit in memory together. */
async function* fixedTests(problem: Problem): AsyncGenerator<SourcedTest> {
  let waiting: SourcedTest | undefined;
  for await (const { name, ...test } of problem.tests()) {
    if (waiting !== undefined) {
      yield { ...waiting, precedesFixed: true };
    }
    waiting = { ...test, provenance: { source: 'fixed', name } };
  }
  if (waiting !== undefined) {
    yield waiting;
  }
}

/**
 * Gives each place in a round the same time, since one input at the limits can take as long as a
 * hundred small ones. Each has its own seeds, so the clock changes only how far each one gets.
 */
async function* sharingTime(
  problem: Problem,
  firstSeed: number,
  isNew: (test: Test) => boolean,
): AsyncGenerator<Batch> {
  let shares = ROUND.map((kind, place) => {
    return { kind, seed: seedAfter(firstSeed, place), turnSize: 1, used: 0, idleSeeds: 0 };
  });

  while (shares.length > 0) {
    const share = shares.reduce((least, each) => (each.used < least.used ? each : least));
    const { kind, seed, turnSize } = share;
    const started = performance.now();

    const orders = Array.from({ length: turnSize }, (_, n) => {
      return { kind, seed: seedAfter(seed, n * ROUND.length) };
    });
    share.idleSeeds += turnSize;
    for await (const tests of generateAll(problem, orders)) {
      const batch: ScheduledTest[] = [];
      for await (const test of ordinaryFirst(tests.filter(isNew), false)) {
        batch.push(test);
        share.idleSeeds = 0;
      }
      yield batch;
    }

    const took = performance.now() - started;
    const nextSize = took < TURN.milliseconds ? 2 * turnSize : Math.ceil(turnSize / 2);
    share.turnSize = Math.min(nextSize, TURN.mostTests);
    share.seed = seedAfter(seed, turnSize * ROUND.length);
    share.used += took;
    shares = shares.filter(({ idleSeeds }) => idleSeeds < MOST_IDLE_SEEDS);
  }
}

/** The fixed tests and 120 generated ones, which the seed alone decides. If `isEndless`, more follow. */
export async function* schedule(
  problem: Problem,
  firstSeed: number,
  isEndless = true,
): AsyncGenerator<Batch> {
  const plan = problem.mayBeHuge ? SMALL_FIRST_PLAN : USUAL_PLAN;
  let seed = firstSeed;
  let hasGenerator = false;

  // Small inputs often come again. A second run would cost time, and swell the count of inputs.
  const isFirstSight = firstSights();
  const isNew = ({ input }: Test): boolean => !isEndless || isFirstSight(input);

  async function* generateAtOnce(kinds: Round): AsyncGenerator<SourcedTest> {
    const orders = kinds.map((kind, place) => ({ kind, seed: seedAfter(seed, place) }));
    seed = seedAfter(seed, kinds.length);
    for await (const tests of generateAll(problem, orders)) {
      hasGenerator ||= tests.length > 0;
      yield* tests.filter(isNew);
    }
  }

  // Inputs that are made ahead hold up the shrinking of a failure. So the first ones, which find
  // most failures, and the largest, which are slow to make, wait their turn.
  async function* generateInTurn(kinds: Round): AsyncGenerator<SourcedTest> {
    for (const kind of kinds) {
      yield* generateAtOnce([kind]);
    }
  }

  // Large inputs come late, because they are slow to run and to shrink.
  async function* firstRound(): AsyncGenerator<SourcedTest> {
    let early = plan.first.slice(0, -1);
    for await (const fixed of fixedTests(problem)) {
      if (fixed.input.length > SMALL_TEST_BYTES) {
        for await (const test of generateInTurn(early)) {
          yield { ...test, precedesFixed: true };
        }
        early = [];
      }
      yield fixed;
    }
    yield* generateInTurn([...early, ...plan.first.slice(-1)]);
  }

  yield* singly(ordinaryFirst(firstRound(), true));
  if (!hasGenerator) {
    return;
  }
  for (const round of plan.later) {
    const generate = round.includes('max') ? generateInTurn : generateAtOnce;
    yield* singly(ordinaryFirst(generate(round), false));
    // The round may have had no test, and the hunt must get to look at its clock.
    yield [];
  }
  if (isEndless) {
    yield* sharingTime(problem, seed, isNew);
  }
}
