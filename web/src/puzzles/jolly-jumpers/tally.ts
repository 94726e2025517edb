// The evidence, indexed by time: what the slots hold after any jump, without a pass over them all.

import type { JollyJumpersEvidence } from '../../engine/api.ts';
import { countBelow } from '../../numbers.ts';

export type JumpKind = 'fresh' | 'repeated' | 'outside';

/** The slot that the evidence gives to a difference out of range. */
export const OUTSIDE = 0;
const MAX_BANDS = 60;

/** A run of neighbouring slots, which an overview draws as one bar. */
export interface Band {
  readonly first: number;
  readonly size: number;
  readonly fills: number[];
  readonly repeats: number[];
}

/** Jumps count from 0, and slots from 1. */
export class Tally {
  /** Also the number of slots. */
  readonly jumps: number;
  readonly bands: Band[] = [];
  readonly repeats: number[] = [];
  readonly strays: number[] = [];
  readonly firstFault: number | undefined;
  readonly firstMissing: number | undefined;
  readonly #repeatsBySlot = new Map<number, number[]>();

  constructor(
    readonly values: BigInt64Array,
    readonly evidence: JollyJumpersEvidence,
  ) {
    this.jumps = evidence.slots.length;
    const bandSize = Math.ceil(this.jumps / MAX_BANDS);
    for (let first = 1; first <= this.jumps; first += bandSize) {
      const size = Math.min(bandSize, this.jumps + 1 - first);
      this.bands.push({ first, size, fills: [], repeats: [] });
    }
    evidence.slots.forEach((slot, jump) => {
      this.#record(jump, this.bands[Math.floor((slot - 1) / bandSize)]);
    });

    if (!evidence.jolly) {
      this.firstFault = Math.min(this.repeats[0] ?? this.jumps, this.strays[0] ?? this.jumps);
      this.firstMissing = evidence.firstJumps.indexOf(-1) + 1;
    }
  }

  value(index: number): bigint {
    return this.values[index] ?? 0n;
  }

  length(jump: number): bigint {
    const change = this.value(jump + 1) - this.value(jump);
    return change < 0n ? -change : change;
  }

  slotOf(jump: number): number {
    return this.evidence.slots[jump] ?? OUTSIDE;
  }

  firstJumpInto(slot: number): number {
    return this.evidence.firstJumps[slot - 1] ?? -1;
  }

  kindOf(jump: number): JumpKind {
    const slot = this.slotOf(jump);
    if (slot === OUTSIDE) {
      return 'outside';
    }
    return this.firstJumpInto(slot) === jump ? 'fresh' : 'repeated';
  }

  /** How many of the first `made` jumps fell into a slot. */
  hits(slot: number, made: number): number {
    const first = this.firstJumpInto(slot);
    if (first < 0 || first >= made) {
      return 0;
    }
    return 1 + countBelow(this.#repeatsBySlot.get(slot) ?? [], made);
  }

  #record(jump: number, band: Band | undefined): void {
    const kind = this.kindOf(jump);
    if (kind === 'fresh') {
      band?.fills.push(jump);
    } else if (kind === 'outside') {
      this.strays.push(jump);
    } else {
      const ofSlot = this.#repeatsBySlot.get(this.slotOf(jump)) ?? [];
      ofSlot.push(jump);
      this.#repeatsBySlot.set(this.slotOf(jump), ofSlot);
      this.repeats.push(jump);
      band?.repeats.push(jump);
    }
  }
}
