// What the hunt has found so far. A small fault is kept, but must not hide a larger one.
import type { Origin } from './inputs.ts';
import { type FailedTest, isSpacingFault } from './judge.ts';

export interface Counterexample extends FailedTest {
  readonly origin: Origin;
  /** The input was made ordinary before it was run. */
  readonly tamed: boolean;
  /** How many inputs had been tried by then, this one included. 0 for a retried input. */
  readonly number: number;
  /** The size of the input before it was shrunk. */
  readonly originalBytes: number;
}

/** Ordinary inputs come first, since the judge may never see the others. Then spacing comes last. */
function rank(failed: FailedTest): number {
  return (failed.unusual === null ? 0 : 2) + (isSpacingFault(failed) ? 1 : 0);
}

/** The hunt goes on after such a failure, in case there is a graver one. */
export function isMinor(failed: FailedTest): boolean {
  return rank(failed) > 0;
}

/** Whether knowing of `known` leaves nothing to learn from `failed`. */
function covers(known: FailedTest, failed: FailedTest): boolean {
  return isSpacingFault(known) === isSpacingFault(failed) && rank(known) <= rank(failed);
}

export class Findings {
  #kept: readonly Counterexample[] = [];

  /** At most one spacing fault and one other failure, with the one to mend first in front. */
  get all(): readonly Counterexample[] {
    return this.#kept;
  }

  /** Nothing graver can be found. */
  get areFinal(): boolean {
    return !this.#kept.every(isMinor);
  }

  isNew(failed: FailedTest): boolean {
    return !this.#kept.some((known) => covers(known, failed));
  }

  add(found: Counterexample): void {
    if (this.isNew(found)) {
      const others = this.#kept.filter((known) => !covers(found, known));
      this.#kept = [...others, found].sort((one, other) => rank(one) - rank(other));
    }
  }
}
