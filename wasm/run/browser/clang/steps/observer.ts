// Answers the probes of one run, and so tells the recorder of its steps.
import type { FunctionHead, Recording, RecordRequest } from '../../../../judge/steps/recording.ts';
import type { Seen } from '../../steps/history.ts';
import { type Frame, Recorder } from '../../steps/recorder.ts';
import type { ProbeName } from '../lowering/probes.ts';
import type { Streams } from '../streams.ts';
import { Buffers } from './buffers.ts';
import type { Plan } from './plan.ts';
import { scalarAt } from './scalars.ts';
import { shapeOf } from './shapes.ts';
import { type FunctionSymbol, isWithin, type Site } from './symbols.ts';
import { type Scene, Variables } from './variables.ts';
import { WatchedMemory } from './watched-memory.ts';

class CallFrame implements Frame {
  readonly head: FunctionHead;
  readonly memory: Variables;
  /** The last one that the call has passed. */
  site: Site | undefined;
  /** The lowest address that its step has passed. */
  stepStart = 0;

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
    return this.memory.read(inScope);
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
    const before = this.site?.address ?? 0;
    for (const variable of this.symbol.variables) {
      const from = variable.scope?.from ?? 0;
      if (before < from && from <= site.address) {
        this.memory.unset(variable);
      }
    }
    this.site = site;
    this.stepStart = Math.min(this.stepStart, site.address);
  }
}

export class Observer {
  readonly recorder: Recorder<CallFrame>;
  readonly memory: WatchedMemory;
  readonly #scene: Scene;
  readonly #buffers: Buffers;

  /** `stop` ends the program. */
  constructor(
    private readonly plan: Plan,
    request: RecordRequest,
    exports: WebAssembly.Exports,
    streams: Streams,
    private readonly stop: () => never,
  ) {
    const addressOf = (name: string): number => Number((exports[name] as WebAssembly.Global).value);
    const memory = new WatchedMemory(exports.memory as WebAssembly.Memory, {
      globals: addressOf('__global_base'),
      stack: addressOf('__stack_low'),
      heap: addressOf('__heap_base'),
    });
    const scene: Scene = { memory, lists: new Map(), clock: 0 };
    const buffers = new Buffers(memory, streams);
    const globals = new Variables(scene);

    this.memory = memory;
    this.#scene = scene;
    this.#buffers = buffers;
    this.recorder = new Recorder(request, {
      globals: () => globals.read(plan.symbols.globals),
      read: () => buffers.read,
      printed: () => buffers.printed,
      onStepEnd: () => {
        scene.clock += 1;
        memory.beginStep(this.recorder.isKeeping);
      },
    });
  }

  /** lowering/probes.ts says what each is given. Addresses arrive with a sign. */
  readonly probes: Record<ProbeName, (one: number, two: number, three: number) => unknown> = {
    enter: (id) => {
      const symbol = this.plan.symbols.functions[id] as FunctionSymbol;
      return this.recorder.enter(new CallFrame(symbol, this.#scene));
    },
    reach: (depth, id) => this.#reach(depth, this.plan.sites[id] as Site),
    setLocal: (depth, local, address) =>
      this.recorder.frameAt(depth)?.memory.setLocal(local, address >>> 0),
    leave: (depth, low, high) => {
      const type = this.recorder.frameAt(depth)?.symbol.returns;
      this.recorder.leave(depth, true, () => {
        const shape = shapeOf(type);
        const bits = new DataView(Int32Array.of(low, high).buffer);
        const fits = shape.kind === 'scalar' && shape.size <= bits.byteLength;
        return fits ? scalarAt(bits, 0, shape) : undefined;
      });
    },
    store: (address, size) => this.memory.noteStore(address >>> 0, size >>> 0),
    sign: (index, address) => this.#buffers.noteSign(index, address >>> 0),
  };

  finish(): Recording {
    return this.recorder.finish(this.plan.symbols.linesWithCode, this.#buffers.allPrinted());
  }

  #reach(depth: number, site: Site): void {
    const { recorder } = this;
    const frame = recorder.frameAt(depth);
    if (frame === undefined) {
      return;
    }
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
