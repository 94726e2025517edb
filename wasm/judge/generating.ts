// Has a problem make tests from seeds, several at a time.
import { MAX_SEED } from '../api/basics.ts';
import type { Kind } from '../api/types.ts';
import type { Problem, Test } from './problem.ts';

/** So many tests are in the making at once: enough for the engine, a validator and a reference. */
const LANES = 3;

/** What a test is made from. */
interface Order {
  readonly kind: Kind;
  readonly seed: number;
}

/** Where a test came from, in enough detail to make it again. */
export type Provenance = (
  | { readonly source: 'fixed'; readonly name: string }
  | ({ readonly source: 'generator' } & Order)
) & {
  /** The source gave an unusual input, and this test is its ordinary form. */
  readonly madeOrdinary?: boolean;
};

export interface SourcedTest extends Test {
  readonly provenance: Provenance;
  /** True if some fixed test is still to come. */
  readonly precedesFixed?: boolean;
}

export function seedAfter(seed: number, steps: number): number {
  return steps > MAX_SEED - seed ? steps - (MAX_SEED - seed) - 1 : seed + steps;
}

/** Gives no test if the problem makes none from this seed. */
async function generateOne(problem: Problem, { kind, seed }: Order): Promise<SourcedTest[]> {
  const test = await problem.generate(seed, kind);
  return test === null ? [] : [{ ...test, provenance: { source: 'generator', kind, seed } }];
}

/**
 * Gives the tests in order, as many at a time as are ready. While the program runs on those, the
 * problem goes on to the later ones.
 */
export async function* generateAll(
  problem: Problem,
  orders: readonly Order[],
): AsyncGenerator<SourcedTest[]> {
  let isWanted = true;
  const making: Promise<SourcedTest[]>[] = [];
  for (const order of orders) {
    const lane = Promise.resolve(making.at(-LANES));
    making.push(lane.then(() => (isWanted ? generateOne(problem, order) : [])));
  }

  const isMade = making.map(() => false);
  const allEnded = Promise.allSettled(
    making.map(async (tests, place) => {
      await tests;
      isMade[place] = true;
    }),
  );

  try {
    let ready: SourcedTest[] = [];
    for (const [place, tests] of making.entries()) {
      ready.push(...(await tests));
      if (!isMade[place + 1]) {
        yield ready;
        ready = [];
      }
    }
  } finally {
    // No run of the problem's programs may outlive the search that asked for it.
    isWanted = false;
    await allEnded;
  }
}
