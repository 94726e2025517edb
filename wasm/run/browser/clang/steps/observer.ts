// Answers the probes of one run, and so tells the recorder of its steps.
import type { FunctionHead, Recording, RecordRequest } from '../../../../judge/steps/recording.ts';
import type { Seen } from '../../steps/history.ts';
import { type Frame, Recorder } from '../../steps/recorder.ts';
import { withOwnNames } from '../dialect.ts';
import type { ProbeName } from '../lowering/probes.ts';
import type { Streams } from '../streams.ts';
import { Buffers } from './buffers.ts';
import type { Entry } from './dwarf.ts';
import type { Plan } from './plan.ts';
import { scalarAt } from './scalars.ts';
import { shapeOf } from './shapes.ts';
import { type FunctionSymbol, isWithin, type Site } from './symbols.ts';
import { type Scene, Variables } from './variables.ts';
import { WatchedMemory } from './watched-memory.ts';

/** Undefined for a result that is passed through memory. */
function resultOf(type: Entry | undefined, low: number, high: number): string | undefined {
  const shape = shapeOf(type);
  const bits = new DataView(Int32Array.of(low, high).buffer);
  const fits = shape.kind === 'scalar' && shape.size <= bits.byteLength;
  return fits ? scalarAt(bits, 0, shape) : undefined;
}

class CallFrame implements Frame {
  readonly head: FunctionHead;
  readonly memory: Variables;
  /** The last one that the call has passed. */
  site: Site | undefined;
  /** The lowest address that its step has passed. */
  stepStart = 0;
  /** False for a call whose stack ran out before it got its arguments. */
  hasBegun = false;

  constructor(
    readonly symbol: FunctionSymbol,
    scene: Scene,
  ) {
    this.head = symbol.head;
    this.memory = new Variables(scene, symbol);
  }

  variables(): Iterable<Seen> {
    const address = this.site?.address ?? 0;
    const inScope = this.symbol.variables.filter(
      ({ scope }) => !scope || (scope.from <= address && isWithin(scope.ranges, address)),
    );
    return this.hasBegun ? this.memory.read(inScope) : [];
  }

  /** A loop on one line takes a step for each of its rounds. */
  isInStep({ address, line, isClosingBrace }: Site): boolean {
    const { site } = this;
    if (site === undefined || site.line !== line || site.isClosingBrace || isClosingBrace) {
      return false;
    }
    return address > site.address || address < this.stepStart;
  }

  pass(site: Site): void {
    this.memory.advance(this.site?.address ?? 0, site.address);
    this.site = site;
    this.stepStart = Math.min(this.stepStart, site.address);
  }
}

export class Observer {
  readonly #recorder: Recorder<CallFrame>;
  readonly #scene: Scene;
  readonly #buffers: Buffers;
  #hasReadUnset = false;
  /**
   * The line table gives the copying of some arguments to a function's first line. That line's step
   * waits for it, so that the step before can show them.
   */
  #arriving: { readonly frame: CallFrame; readonly depth: number; readonly site: Site } | undefined;

  /** `stop` ends the program. */
  constructor(
    private readonly plan: Plan,
    request: RecordRequest,
    streams: Streams,
    private readonly stop: () => never,
  ) {
    const memory = new WatchedMemory();
    const scene: Scene = { memory, lists: new Map(), clock: 0 };
    const buffers = new Buffers(memory, streams);
    const globals = new Variables(scene);

    this.#scene = scene;
    this.#buffers = buffers;
    this.#recorder = new Recorder(request, {
      globals: () => globals.read(plan.symbols.globals),
      read: () => buffers.read,
      printed: () => buffers.printed,
      onStepEnd: () => {
        scene.clock += 1;
        memory.beginStep(this.#recorder.isKeeping);
      },
    });
  }

  get memory(): WatchedMemory {
    return this.#scene.memory;
  }

  /** lowering/probes.ts says what each is given. Addresses arrive with a sign. */
  readonly probes: Record<ProbeName, (one: number, two: number, three: number) => unknown> = {
    enter: (id) => {
      this.#arrive();
      const symbol = this.plan.symbols.functions[id] as FunctionSymbol;
      return this.#recorder.enter(new CallFrame(symbol, this.#scene));
    },
    reach: (depth, id) => {
      this.#arrive();
      const frame = this.#recorder.frameAt(depth);
      const site = this.plan.sites[id] as Site;
      if (frame?.site !== undefined || frame?.memory.hasArguments) {
        this.#reach(frame, depth, site);
      } else {
        this.#arriving = frame && { frame, depth, site };
      }
    },
    setLocal: (depth, local, address) =>
      this.#recorder.frameAt(depth)?.memory.setLocal(local, address >>> 0),
    leave: (depth, low, high) => {
      this.#arrive();
      const type = this.#recorder.frameAt(depth)?.symbol.returns;
      this.#recorder.leave(depth, 'returns', () => resultOf(type, low, high));
    },
    store: (address, size) => {
      this.#scene.memory.noteStore(address >>> 0, size >>> 0);
      if (this.#arriving?.frame.memory.hasArguments) {
        this.#arrive();
      }
    },
    load: (depth, address) => {
      if (!this.#hasReadUnset && !this.#scene.memory.isSet(address >>> 0)) {
        const name = this.#recorder.frameAt(depth)?.memory.nameAt(address >>> 0);
        if (name !== undefined) {
          this.#hasReadUnset = true;
          this.noteFault(`${name} is read, but has not been set`);
        }
      }
    },
    sign: (index, address) => this.#buffers.noteSign(index, address >>> 0),
  };

  noteFault(message: string): void {
    this.#arrive();
    this.#recorder.note(withOwnNames(message));
  }

  finish(): Recording {
    return this.#recorder.finish(this.plan.symbols.linesWithCode, this.#buffers.allPrinted());
  }

  #arrive(): void {
    const arriving = this.#arriving;
    if (arriving !== undefined) {
      this.#arriving = undefined;
      this.#reach(arriving.frame, arriving.depth, arriving.site);
    }
  }

  #reach(frame: CallFrame, depth: number, site: Site): void {
    const recorder = this.#recorder;
    frame.hasBegun = true;
    if (depth < recorder.depth || !frame.isInStep(site)) {
      if (site.isClosingBrace) {
        recorder.pause();
      } else {
        recorder.beginStep(depth, site.line);
      }
      frame.stepStart = site.address;
    }
    frame.pass(site);
    if (recorder.isOver) {
      this.stop();
    }
  }
}
