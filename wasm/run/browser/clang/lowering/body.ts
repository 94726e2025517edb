// Rewrites one function: its addresses become 32 bits wide, and it calls the hooks.
import { Reader, TYPE, type Writer } from './binary.ts';
import type { GlobalName, Hooks } from './hooks.ts';
import { type Instruction, OP, readInstruction } from './instructions.ts';
import type { Body, Outline, Signature } from './outline.ts';
import { type ProbePlan, ProbeWriter } from './probes.ts';

/** The linker makes this the first global. */
const STACK_POINTER = 0;
const STEPS_PER_TICK = 1024;
const MAX_OFFSET = 2 ** 32 - 1;
const ONE_CALL = 2 ** 32;

/** No less than a browser's frame takes, without its locals and for each of them. */
const FRAME_BYTES = { fixed: 96, perLocal: 8 };

/** The locals that every function is given. */
const SPARES = {
  i32: TYPE.i32,
  i64: TYPE.i64,
  f32: TYPE.f32,
  f64: TYPE.f64,
  size: TYPE.i64,
  steps: TYPE.i32,
  outerDepth: TYPE.i64,
  ownDepth: TYPE.i64,
  address: TYPE.i32,
  held: TYPE.i32,
} as const;

type Spare = keyof typeof SPARES;

const SPARE_NAMES = Object.keys(SPARES);

/** The type that each store takes, from the first. */
const STORED: readonly Spare[] = ['i32', 'i64', 'f32', 'f64', 'i32', 'i32', 'i64', 'i64', 'i64'];

export interface Rewriting {
  readonly binary: Uint8Array;
  readonly outline: Outline;
  readonly hooks: Hooks;
  /** Only for a build that records. */
  readonly plan: ProbePlan | undefined;
  readonly out: Writer;
  /** Says that what is written next comes from this offset. */
  note(offset: number): void;
}

export class BodyRewriter {
  readonly #out: Writer;
  readonly #hooks: Hooks;
  readonly #signature: Signature;
  readonly #localCount: number;
  readonly #isRecursive: boolean;
  readonly #probes: ProbeWriter | undefined;

  constructor(
    private readonly body: Body,
    private readonly rewriting: Rewriting,
  ) {
    const { outline, hooks, plan, out } = rewriting;
    this.#out = out;
    this.#hooks = hooks;
    this.#signature = outline.signatures[body.type] as Signature;
    const parameters = this.#signature.parameters.length;
    this.#localCount = body.locals.reduce((sum, [count]) => sum + count, parameters);
    this.#isRecursive = outline.recursive.has(body.index);
    this.#probes =
      plan &&
      new ProbeWriter({
        out,
        hooks,
        parameterCount: parameters,
        result: this.#signature.results[0],
        own: plan.functions.get(body.end),
        sign: plan.signs.get(body.index),
        spare: (op, name) => this.#local(op, name),
      });
  }

  write(): void {
    const { body, rewriting } = this;
    const out = this.#out;
    const spares = Object.values(SPARES).map((type) => [1, type] as const);
    out.list([...body.locals, ...spares], ([count, type]) => out.number(count).byte(type));

    rewriting.note(body.start);
    this.#enter();
    this.#probes?.enter();
    // This block takes the place of the function's own, so that branches to the end stay inside.
    // WebKit lets a `delegate` name only a function or a `try`.
    out.byte(body.catches ? OP.try : OP.block).byte(this.#signature.results[0] ?? TYPE.none);
    for (const reader = new Reader(rewriting.binary, body.start); reader.at < body.end; ) {
      rewriting.note(reader.at);
      const instruction = readInstruction(reader);
      this.#probes?.before(instruction);
      this.#rewrite(instruction, reader.at);
      this.#probes?.after(instruction);
    }
    this.#leave();
    out.byte(OP.end);
  }

  #rewrite({ op, start, first, second }: Instruction, end: number): void {
    const out = this.#out;
    const keep = (): Writer => out.copy(this.rewriting.binary, start, end);

    if (op >= OP.firstLoad && op <= OP.lastStore) {
      const stored = STORED[op - OP.firstStore];
      this.#wrapAddress(stored ? [stored] : []);
      out.byte(op).number(first).number(Math.min(second, MAX_OFFSET));
      return;
    }

    switch (op) {
      case OP.call:
        this.#call(this.#hooks.moved(first));
        break;
      case OP.callIndirect:
        out.byte(OP.wrap);
        keep();
        break;
      case OP.memorySize:
        keep().byte(OP.extend);
        break;
      case OP.memoryGrow:
        out.byte(OP.wrap);
        keep().byte(OP.extend);
        break;
      case OP.memoryCopy:
        this.#local(OP.localSet, 'size').byte(OP.wrap);
        this.#wrapAddress(['i32']);
        this.#local(OP.localGet, 'size').byte(OP.wrap);
        keep();
        break;
      case OP.memoryFill:
        this.#wrapAddress(['i32', 'size']);
        out.byte(OP.wrap);
        keep();
        break;
      case OP.loop:
        keep();
        this.#countStep(this.body.tightLoops.has(start));
        break;
      case OP.globalSet:
        keep();
        if (first === STACK_POINTER) {
          this.#checkStack();
        }
        break;
      case OP.return:
        this.#leave();
        keep();
        break;
      case OP.catch:
        keep();
        this.#restoreDepth('ownDepth');
        break;
      case OP.catchAll:
        // Otherwise destructors would run when the host stops the program, or when it exits.
        out.byte(OP.catch).number(this.#hooks.exceptionTag).byte(OP.drop);
        this.#restoreDepth('ownDepth');
        break;
      default:
        keep();
    }
  }

  /** The address lies under these values on the operand stack. */
  #wrapAddress(above: readonly Spare[]): void {
    for (const spare of above.toReversed()) {
      this.#local(OP.localSet, spare);
    }
    this.#out.byte(OP.wrap);
    if (this.#probes !== undefined) {
      this.#local(OP.localTee, 'address');
    }
    for (const spare of above) {
      this.#local(OP.localGet, spare);
    }
  }

  /** A tight loop counts in a local, which is several times quicker than a global. */
  #countStep(isTight: boolean): void {
    const out = this.#out;
    const steps = (localOp: number, globalOp: number): Writer =>
      isTight ? this.#local(localOp, 'steps') : this.#global(globalOp, 'steps');

    steps(OP.localGet, OP.globalGet).byte(OP.i32Const).signed(1).byte(OP.i32Add);
    steps(OP.localSet, OP.globalSet);
    steps(OP.localGet, OP.globalGet);
    out.byte(OP.i32Const).signed(STEPS_PER_TICK - 1);
    out.byte(OP.i32And).byte(OP.i32IsZero);
    this.#ifSo(() => this.#call(this.#hooks.function('tick')));
  }

  #checkStack(): void {
    const out = this.#out;
    out.byte(OP.globalGet).number(STACK_POINTER);
    out.byte(OP.globalGet).number(this.#hooks.stackLow).byte(OP.i64Less);
    this.#ifSo(() => this.#call(this.#hooks.function('stackOverflow')));
  }

  #enter(): void {
    if (this.#isRecursive) {
      this.#countStep(false);
      this.#global(OP.globalGet, 'depth');
      this.#local(OP.localTee, 'outerDepth').byte(OP.wrap);
      this.#global(OP.globalGet, 'stackEnd').byte(OP.i32Above);
      this.#ifSo(() => this.#goDeeper());

      const size = FRAME_BYTES.fixed + FRAME_BYTES.perLocal * this.#localCount;
      this.#local(OP.localGet, 'outerDepth');
      this.#out.byte(OP.i64Const).signed(ONE_CALL + size);
      this.#out.byte(OP.i64Add);
      this.#global(OP.globalSet, 'depth');
    }
    // An exception skips the code that counts a return, so a catch puts the depth back.
    if (this.body.catches) {
      this.#global(OP.globalGet, 'depth');
      this.#local(OP.localSet, 'ownDepth');
    }
  }

  /** Has the host call this function again, with the same arguments. */
  #goDeeper(): void {
    const out = this.#out;
    out.byte(OP.i32Const).signed(this.body.index);
    this.#global(OP.globalSet, 'callee');
    for (const index of this.#signature.parameters.keys()) {
      out.byte(OP.localGet).number(index);
    }
    this.#call(this.#hooks.function('deeper', this.body.type));
    out.byte(OP.return);
  }

  #leave(): void {
    this.#probes?.leave();
    if (this.#isRecursive) {
      this.#restoreDepth('outerDepth');
    }
  }

  #restoreDepth(from: Spare): void {
    this.#local(OP.localGet, from);
    this.#global(OP.globalSet, 'depth');
  }

  #ifSo(write: () => void): void {
    this.#out.byte(OP.if).byte(TYPE.none);
    write();
    this.#out.byte(OP.end);
  }

  #call(index: number): void {
    this.#out.byte(OP.call).number(index);
  }

  #local(op: number, spare: Spare): Writer {
    return this.#out.byte(op).number(this.#localCount + SPARE_NAMES.indexOf(spare));
  }

  #global(op: number, name: GlobalName): Writer {
    return this.#out.byte(op).number(this.#hooks.global(name));
  }
}
