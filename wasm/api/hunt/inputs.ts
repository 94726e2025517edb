// The inputs that the hunt tries, in order.
import { MAX_SEED } from '../basics.ts';
import { toBytes } from '../bytes.ts';
import type { Engine } from '../engine.ts';
import type { Kind } from '../types.ts';
import { replyOrThrow } from './reply.ts';

/** The kinds take turns, so that even a slow program meets each of them. */
const ROUND: readonly Kind[] = ['small', 'small', 'tricky', 'random', 'tricky', 'max'];
const SMALL_TRAP_BYTES = 1000;

export type Origin =
  | { readonly source: 'trap'; readonly name: string }
  | { readonly source: 'generator'; readonly kind: Kind; readonly seed: number };

export interface TestInput {
  readonly input: Uint8Array;
  readonly origin: Origin;
}

function trapsBySize(engine: Engine, puzzle: string): TestInput[] {
  const { traps } = replyOrThrow(engine.call('traps', { puzzle }));
  return traps
    .map(({ input, name }): TestInput => ({ input, origin: { source: 'trap', name } }))
    .sort((one, other) => one.input.length - other.input.length);
}

function generated(engine: Engine, puzzle: string, kind: Kind, seed: number): TestInput {
  const { input } = replyOrThrow(engine.generate(puzzle, { seed, kind }));
  return { input: toBytes(input), origin: { source: 'generator', kind, seed } };
}

/** Never ends. Large inputs come late, because they are slow to run and to shrink. */
export function* testInputs(engine: Engine, puzzle: string, seed: number): Generator<TestInput> {
  const traps = trapsBySize(engine, puzzle);
  const largeTraps = traps.filter(({ input }) => input.length > SMALL_TRAP_BYTES);
  yield* traps.filter((trap) => !largeTraps.includes(trap));

  let nextSeed = seed;
  for (let round = 0; ; round++) {
    for (const kind of ROUND) {
      if (round === 0 && kind === 'max') {
        yield* largeTraps;
      }
      yield generated(engine, puzzle, kind, nextSeed);
      nextSeed = nextSeed === MAX_SEED ? 0 : nextSeed + 1;
    }
  }
}
