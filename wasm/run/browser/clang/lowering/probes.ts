// The calls that a build gets so that its run can be recorded. They use no memory of the program's,
// so that it meets the same leftovers as without them.
import { TYPE, type Writer } from './binary.ts';
import type { Hooks } from './hooks.ts';
import { type Instruction, OP } from './instructions.ts';

/**
 * Each takes three i32s, and gives one.
 *
 *     enter(function), which gives the call's depth     leave(depth, low bits, high bits)
 *     reach(depth, site)                                store(address, size)
 *     setLocal(depth, local, address)                   sign(sign, first argument)
 *     load(depth, address), in the program's own functions
 */
export const PROBES = ['enter', 'reach', 'setLocal', 'leave', 'store', 'load', 'sign'] as const;
export const PROBE_TYPE = [3, TYPE.i32, TYPE.i32, TYPE.i32, 1, TYPE.i32];

export type ProbeName = (typeof PROBES)[number];

/** One of the program's own. */
export interface ProbedFunction {
  readonly id: number;
  /** The locals that hold the addresses of its variables. */
  readonly locals: ReadonlySet<number>;
  /** By the offset at which it starts. Undefined starts code that has no site. */
  readonly sites: ReadonlyMap<number, number | undefined>;
}

export interface ProbePlan {
  /** By the offset of their ends. */
  readonly functions: ReadonlyMap<number, ProbedFunction>;
  /** By their indexes, the library's functions whose returns are told. */
  readonly signs: ReadonlyMap<number, number>;
}

/** A site's code starts after these, where branches arrive. */
const STRUCTURE: readonly number[] = [
  OP.block,
  OP.loop,
  OP.try,
  OP.catch,
  OP.catchAll,
  OP.delegate,
  OP.end,
];

/** From the first store. */
const STORED_BYTES = [4, 8, 4, 8, 1, 2, 1, 2, 4];

/** The spare local that takes a result of each type, and what makes an i64 of its bits. */
const RESULTS = new Map<number | undefined, readonly [ProbeSpare, ...number[]]>([
  [TYPE.i32, ['i32', OP.extend]],
  [TYPE.i64, ['i64']],
  [TYPE.f32, ['f32', OP.bitsOfF32, OP.extend]],
  [TYPE.f64, ['f64', OP.bitsOfF64]],
]);

export type ProbeSpare = 'i32' | 'i64' | 'f32' | 'f64' | 'size' | 'address' | 'held';

/** What the probes need of the function that is being written. */
export interface ProbedBody {
  readonly out: Writer;
  readonly hooks: Hooks;
  readonly parameterCount: number;
  readonly result: number | undefined;
  readonly own: ProbedFunction | undefined;
  readonly sign: number | undefined;
  spare(op: number, name: ProbeSpare): Writer;
}

/** A constant, or what writes the code for a value. */
type Argument = number | (() => unknown);

export class ProbeWriter {
  #site: number | undefined;
  #isSiteDue = false;

  constructor(private readonly body: ProbedBody) {}

  enter(): void {
    const { own, sign, parameterCount, spare } = this.body;
    if (sign !== undefined) {
      this.#addressIn(0)();
      spare(OP.localSet, 'held');
    }
    if (own !== undefined) {
      this.#call('enter', [own.id]);
      spare(OP.localSet, 'held');
      for (const local of [...own.locals].filter((each) => each < parameterCount)) {
        this.#tell('setLocal', this.#held, local, this.#addressIn(local));
      }
    }
  }

  before({ op, start }: Instruction): void {
    const sites = this.body.own?.sites;
    if (sites?.has(start)) {
      this.#site = sites.get(start);
      this.#isSiteDue = true;
    }
    if (this.#isSiteDue && this.#site !== undefined && !STRUCTURE.includes(op)) {
      this.#tell('reach', this.#held, this.#site);
      this.#isSiteDue = false;
    }
    // A loop may lie wholly within one site.
    this.#isSiteDue ||= op === OP.loop;
  }

  /** An access's address has been kept in a spare. It is told afterwards, since it may trap. */
  after({ op, first, second }: Instruction): void {
    const { own, spare } = this.body;
    const address = (): Writer => spare(OP.localGet, 'address');
    const size = op >= OP.firstStore ? STORED_BYTES[op - OP.firstStore] : undefined;
    const withOffset = (): Writer =>
      address()
        .byte(OP.i32Const)
        .signed(second % 2 ** 31)
        .byte(OP.i32Add);

    if (size !== undefined) {
      this.#tell('store', withOffset, size);
    } else if (op >= OP.firstLoad && op < OP.firstStore && own !== undefined) {
      this.#tell('load', this.#held, withOffset);
    } else if (op === OP.memoryCopy || op === OP.memoryFill) {
      this.#tell('store', address, () => spare(OP.localGet, 'size').byte(OP.wrap));
    } else if ((op === OP.localSet || op === OP.localTee) && own?.locals.has(first)) {
      this.#tell('setLocal', this.#held, first, this.#addressIn(first));
    }
  }

  /** The function's result is on top of the operand stack. */
  leave(): void {
    const { out, own, sign, result, spare } = this.body;
    if (sign !== undefined) {
      this.#tell('sign', sign, this.#held);
    }
    if (own === undefined) {
      return;
    }
    const [holder, ...conversion] = RESULTS.get(result) ?? [];
    if (holder !== undefined) {
      spare(OP.localTee, holder);
      spare(OP.localGet, holder);
      out.copy(conversion);
      spare(OP.localSet, 'size');
    }
    const half = (shift: number) => (): Writer =>
      spare(OP.localGet, 'size').copy([OP.i64Const, shift, OP.i64ShiftRight, OP.wrap]);
    this.#tell('leave', this.#held, half(0), half(32));
  }

  /** What was kept at the function's start: its depth, or for a sign its first argument. */
  readonly #held = (): Writer => this.body.spare(OP.localGet, 'held');

  #addressIn(local: number): () => Writer {
    return () => this.body.out.byte(OP.localGet).number(local).byte(OP.wrap);
  }

  #tell(name: ProbeName, ...given: Argument[]): void {
    this.#call(name, given);
    this.body.out.byte(OP.drop);
  }

  #call(name: ProbeName, [one = 0, two = 0, three = 0]: readonly Argument[]): void {
    const { out, hooks } = this.body;
    for (const argument of [one, two, three]) {
      if (typeof argument === 'number') {
        out.byte(OP.i32Const).signed(argument);
      } else {
        argument();
      }
    }
    out.byte(OP.call).number(hooks.function(name));
  }
}
