// Looks for an input that a program fails on, and makes it as small as it can.
import { createHash } from 'node:crypto';
import { MOST_SEED } from '../../api/basics.ts';
import { toBytes } from '../../api/bytes.ts';
import type { Engine } from '../../api/engine.ts';
import type { Kind } from '../../api/types.ts';
import { unwrap } from '../exit.ts';
import type { Run, Runner } from './runner.ts';

/** After the traps, the kinds take turns, so that even a slow program meets each of them. */
const ROUND: readonly Kind[] = ['small', 'small', 'tricky', 'random', 'tricky', 'max'];
/** A trap larger than this waits until after the first small generated inputs. */
const SMALL_BYTES = 1000;
const SHRINKING_SECONDS = 6;
/** Each variant that still hangs costs a whole time limit, so these are tried with a shorter one. */
const HANG = { shrinkingSeconds: 2, timeLimit: 0.25 };

export interface Failure {
  readonly input: Uint8Array;
  readonly run: Run;
  readonly kind: string;
  readonly reason: string;
  /** From 0, if one case is to blame. */
  readonly caseIndex?: number;
}

interface Sample {
  readonly input: Uint8Array;
  readonly origin: string;
}

export interface Catch extends Omit<Sample, 'input'> {
  readonly failure: Failure;
  readonly bytesBefore: number;
}

/** A memory fault shows now as one and now as the other. */
const ALIKE = ['wrong answer', 'crash'];

export class Hunt {
  runs = 0;

  constructor(
    private readonly engine: Engine,
    private readonly puzzle: string,
    private readonly runner: Runner,
    private readonly showProgress: (line: string) => void,
  ) {}

  async search(seed: number, seconds: number): Promise<Catch | undefined> {
    const deadline = performance.now() + 1000 * seconds;
    for (const { input, ...source } of this.#samples(seed)) {
      const left = Math.ceil((deadline - performance.now()) / 1000);
      if (left <= 0 && this.runs > 0) {
        break;
      }
      this.showProgress(`${this.runs} inputs passed, ${left} s left`);

      const found = await this.#judge(input);
      const failure = found && (await this.#minimise(found));
      if (failure !== undefined) {
        return { ...source, failure, bytesBefore: input.length };
      }
      this.runs += 1;
    }
    return undefined;
  }

  /** A time-out counts only if it happens twice: one slow run may be the machine's fault. */
  async #minimise(found: Failure): Promise<Failure | undefined> {
    if (found.kind !== 'time-out') {
      return this.#shrink(found, SHRINKING_SECONDS);
    }
    const { input } = await this.#shrink(found, HANG.shrinkingSeconds, HANG.timeLimit);
    const confirmed = await this.#judge(input);
    return confirmed ?? (input === found.input ? undefined : this.#judge(found.input));
  }

  /** Passes over the variants until none of them fails in the same way, or time is up. */
  async #shrink(found: Failure, seconds: number, timeLimit?: number): Promise<Failure> {
    const deadline = performance.now() + 1000 * seconds;
    const tried = new Set<string>();
    let best = found;
    let improved = false;

    for (let from = 0; performance.now() < deadline; ) {
      this.showProgress(`${found.kind}; shrinking the input: ${best.input.length} bytes`);
      const { input, number } = unwrap(
        this.engine.call('shrink', { puzzle: this.puzzle, input: best.input, from }),
      );
      if (input === null) {
        if (!improved) {
          break;
        }
        [from, improved] = [0, false];
        continue;
      }

      const key = createHash('sha1').update(input).digest('base64');
      const failure = tried.has(key) ? undefined : await this.#judge(input, timeLimit);
      tried.add(key);
      if (
        failure &&
        (failure.kind === found.kind ||
          [failure.kind, found.kind].every((kind) => ALIKE.includes(kind)))
      ) {
        // Much smaller, the input is worth the bold variants again.
        from = input.length < 0.8 * best.input.length ? 0 : number;
        [best, improved] = [failure, true];
      } else {
        from = number + 1;
      }
    }
    return best;
  }

  *#samples(seed: number): Generator<Sample> {
    const traps = unwrap(this.engine.call('traps', { puzzle: this.puzzle }))
      .traps.map(({ input, name }) => ({ input, origin: `the trap "${name}"` }))
      .sort((one, other) => one.input.length - other.input.length);

    yield* traps.filter(({ input }) => input.length <= SMALL_BYTES);
    for (let count = 0; ; count++) {
      const kind = ROUND[count % ROUND.length];
      if (count === ROUND.length - 1) {
        yield* traps.filter(({ input }) => input.length > SMALL_BYTES);
      }
      const own = (seed + count) % (MOST_SEED + 1);
      const { input } = unwrap(this.engine.generate(this.puzzle, { seed: own, kind }));
      yield { input: toBytes(input), origin: `generate --kind ${kind} --seed ${own}` };
    }
  }

  async #judge(input: Uint8Array, timeLimit?: number): Promise<Failure | undefined> {
    const run = await this.runner.run(input, timeLimit);
    if (run.mishap) {
      return { input, run, ...run.mishap };
    }
    const { verdict, fault } = unwrap(this.engine.check(this.puzzle, input, run.output));
    return fault
      ? { input, run, kind: verdict, reason: fault.message, caseIndex: fault.caseIndex }
      : undefined;
  }
}
