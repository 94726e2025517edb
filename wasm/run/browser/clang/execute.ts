// One run of a compiled program, in a fresh instance.
import type { Ending, Run, RunOptions, SourceFault } from '../../../judge/runner.ts';
import { reportIn, SLOWDOWN, timedOut } from '../runtime.ts';
import type { Binary } from './build.ts';
import { Checks } from './checks.ts';
import { withOwnNames } from './dialect.ts';
import { Endings } from './endings.ts';
import { SOURCE } from './flags.ts';
import { ProgramMemory } from './memory.ts';
import { Stacks } from './stacks.ts';
import { Observer } from './steps/observer.ts';
import { lacking, Stop, type UnlocatedFault } from './stop.ts';
import { Streams } from './streams.ts';
import { Exit, System } from './system.ts';

/** V8's own 10 frames may all lie inside the standard library. */
const TRACE_FRAMES = 40;

export interface ObservedRun {
  /** Its faults are those that the program survived. */
  readonly run: Run;
  /** Where it was stopped. */
  readonly end: SourceFault | undefined;
  /** True if it was stopped for want of time, stack or memory. */
  readonly ranOut: boolean;
}

async function locate(program: Binary, fault?: UnlocatedFault): Promise<SourceFault | undefined> {
  if (fault === undefined) {
    return undefined;
  }
  const { place, message } = fault;
  const isRecursion = fault instanceof Stop && fault.ranOutOf === 'stack';
  const line = typeof place === 'number' ? place : await program.lines.lineOf(place, isRecursion);
  return { line, message: withOwnNames(message) };
}

/** A program may link a part of the C library that needs more of its host, and never call it. */
function importsFor(module: WebAssembly.Module, known: WebAssembly.ModuleImports) {
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const lack = (): never => {
      throw lacking(name.replace(/^_+|_js$/g, ''));
    };
    imports[from] = Object.assign(imports[from] ?? {}, { [name]: known[name] ?? lack });
  }
  return imports;
}

export async function execute(
  program: Binary,
  input: Uint8Array,
  { seconds, args = [], files = {}, reportFile, record }: RunOptions,
): Promise<ObservedRun> {
  const { text, platform } = program.unit;
  const memory = new ProgramMemory(() => instance.exports.memory as WebAssembly.Memory);
  const streams = new Streams(input, files);
  const timeOut = (): never => {
    const { ending } = timedOut(seconds, null);
    throw new Stop(ending, 'the program was still running here', { ranOutOf: 'time' });
  };
  const observer = record && program.plan && new Observer(program.plan, record, streams, timeOut);
  const system = new System(memory, streams, [SOURCE, ...args], (piece) =>
    observer?.memory.noteStore(piece.byteOffset, piece.length),
  );
  const checks = new Checks(text, memory, (message) => observer?.noteFault(message));
  const endings = new Endings(memory, platform.memoryMegabytes);
  const stacks = new Stacks(() => instance.exports, platform.stackMegabytes);

  const tick = (): void => {
    // The time limit was stretched, but sleep is no slower here, so it counts more.
    if (Date.now() + SLOWDOWN.clang * system.sleptMilliseconds > deadline) {
      timeOut();
    }
  };
  const sleep = (milliseconds: number): void => {
    system.sleptMilliseconds += milliseconds;
    tick();
  };
  const known = { ...system.imports, ...checks.imports, ...endings.imports, ...stacks.imports };
  // Waiting for `instantiate` would take longer than a run on a small input.
  const instance: WebAssembly.Instance = new WebAssembly.Instance(
    program.module,
    importsFor(program.module, { ...known, ...observer?.probes, tick, sleep }),
  );
  observer?.memory.watch(instance.exports);

  const deadline = Date.now() + 1000 * seconds;
  const usualFrames = Error.stackTraceLimit;
  let ending: Ending = { kind: 'exit', status: 0 };
  let stop: Stop | undefined;
  try {
    Error.stackTraceLimit = TRACE_FRAMES;
    await stacks.run(instance.exports._start as () => void);
  } catch (error) {
    stop = error instanceof Exit ? undefined : endings.stopOf(error);
    ending = stop?.ending ?? { kind: 'exit', status: (error as Exit).status };
  } finally {
    Error.stackTraceLimit = usualFrames;
  }

  const { output, errorText, hint } = streams;
  const fault = await locate(program, checks.fault);
  const memoryFault = await locate(program, checks.memoryFault);
  const report = reportFile && reportIn(streams.contentOf(reportFile));
  return {
    run: {
      output,
      errorText,
      report,
      hint,
      ending,
      fault,
      memoryFault,
      recording: observer?.finish(),
    },
    end: ending.kind === 'memory fault' ? undefined : await locate(program, stop),
    ranOut: stop?.ranOutOf !== undefined,
  };
}
