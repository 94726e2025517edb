// Where things go in the picture, in pixels, and which part of a long sequence is in view.
import { clamp, indexes } from '../../numbers.ts';
import type { Tally } from './tally.ts';

/** The most jumps that are drawn all at once, by the width of the picture. */
export const MAX_JUMPS = { narrow: 9, wide: 15 };
const NARROW_BELOW = 500;
const JUMPS_A_PAGE = 6;
const MIN_VALUE = -(2n ** 63n);
const MAX_VALUE = 2n ** 63n - 1n;
/** Keeps a point at the very end of the line inside the picture. */
const AXIS_MARGIN = 20;

/** The values at the two ends of the number line. */
export interface Range {
  readonly low: bigint;
  readonly high: bigint;
}

export class Layout {
  readonly height: number;
  readonly axisY: number;
  /** How far an arc may rise above the line, or sink below it. */
  readonly arcHeight: number;
  readonly slotsTop: number;
  /** The jumps in view, and the numbers that they join. */
  readonly jumps: readonly number[];
  readonly numbers: readonly number[];
  readonly range: Range;
  /** The jump under way or just made; at the end, the first one at fault if there is one. */
  readonly focus: number;

  constructor(
    readonly tally: Tally,
    readonly position: number,
    readonly width: number,
    range?: Range,
  ) {
    // jolly.css limits the width by the same ratio, so that the picture fits the window.
    this.height = Math.round(clamp(width / 2, 350, 520));
    this.slotsTop = this.height - 118;
    this.axisY = (this.slotsTop + 22) / 2;
    this.arcHeight = this.slotsTop - this.axisY - 18;

    const latest = Math.max(0, Math.ceil(position) - 1);
    this.focus = this.finished ? (tally.firstFault ?? latest) : latest;

    // Whole pages keep the line still while their jumps are played.
    const size = this.whole ? tally.jumps : JUMPS_A_PAGE;
    const page = this.whole ? 0 : this.focus - (this.focus % size);
    const first = Math.min(page, tally.jumps - size);
    this.jumps = indexes(first, first + size);
    this.numbers = indexes(first, Math.min(first + size + 1, tally.values.length));
    this.range = range ?? this.#fittedRange();
  }

  get whole(): boolean {
    return this.tally.jumps <= (this.width < NARROW_BELOW ? MAX_JUMPS.narrow : MAX_JUMPS.wide);
  }

  get made(): number {
    return Math.floor(this.position);
  }

  get finished(): boolean {
    return this.position >= this.tally.jumps;
  }

  get pixelsAUnit(): number {
    return (this.width - 2 * AXIS_MARGIN) / Number(this.range.high - this.range.low);
  }

  /** Subtracts before it converts, so that close neighbours near 2^63 stay apart. */
  xOf(value: bigint): number {
    return AXIS_MARGIN + Number(value - this.range.low) * this.pixelsAUnit;
  }

  /** Leaves some line past the outer points, for them to be dragged to. */
  #fittedRange(): Range {
    const values = BigInt64Array.from(this.numbers, (index) => this.tally.value(index)).sort();
    const low = values[0] ?? 0n;
    const high = values.at(-1) ?? 0n;
    const spare = high - low < 3n ? 2n : 1n + (high - low) / 16n;
    return {
      low: clamp(low - spare, MIN_VALUE, MAX_VALUE),
      high: clamp(high + spare, MIN_VALUE, MAX_VALUE),
    };
  }
}
