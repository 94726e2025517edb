// One run of a compiled program, in a fresh instance.
import { WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Ending, Run, RunOptions, SourceFault } from '../../../judge/runner.ts';
import { isStackOverflow } from '../runtime.ts';
import { BAD_MEMORY, Checks } from './checks.ts';
import type { Binary } from './compile.ts';
import { withOwnNames } from './dialect.ts';
import { SOURCE, STACK_MB } from './flags.ts';
import { start } from './llvm.ts';
import { crash, Stop, type UnlocatedFault } from './stop.ts';
import { Streams } from './streams.ts';

/** V8's own 10 frames may all lie inside the standard library. */
const TRACE_FRAMES = 40;

export const TOO_DEEP: Ending = {
  kind: 'unsupported',
  reason:
    'The program recursed more deeply than a browser allows, which is some thousands of calls. A judge allows many more, so this is a mistake only if the recursion never ends.',
};

export interface ObservedRun {
  readonly run: Run;
  /** The first fault that the program survived. */
  readonly found: SourceFault | undefined;
  /** Where it was stopped. */
  readonly end: SourceFault | undefined;
}

function stopOf(error: unknown): Stop {
  if (error instanceof Stop) {
    return error;
  }
  if (error instanceof Error && isStackOverflow(error)) {
    return new Stop(TOO_DEEP, 'the recursion goes very deep here', error);
  }
  // The WASI shim throws a RangeError when it is handed a bad pointer.
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    const advice = `Look for an index outside an array, a bad pointer, or local arrays of more than ${STACK_MB} MB.`;
    return /unreachable/i.test(error.message)
      ? crash('The program reached a place where it cannot go on.', 'the program crashes', error)
      : crash(`${BAD_MEMORY} ${advice}`, "memory that is not the program's own is used", error);
  }
  throw error;
}

async function locate(program: Binary, fault?: UnlocatedFault): Promise<SourceFault | undefined> {
  if (fault === undefined) {
    return undefined;
  }
  const { place, message } = fault;
  if (place === undefined) {
    return { line: null, message };
  }
  const line = typeof place === 'number' ? place : await program.lines.lineOf(place.stack ?? '');
  return { line, message: withOwnNames(message) };
}

/** Stops the program after `seconds`, and then reports `timeOut`. */
export async function execute(
  program: Binary,
  input: Uint8Array,
  { seconds, args = [], files = {} }: RunOptions,
  timeOut: Ending,
): Promise<ObservedRun> {
  const streams = new Streams(input, files);
  const system = new WASI([SOURCE, ...args], [], streams.descriptors, { debug: false });
  const checks = new Checks(program.unit.text, () => instance.exports.memory as WebAssembly.Memory);
  const tick = () => {
    if (Date.now() > deadline) {
      throw new Stop(timeOut, 'the program was still running here');
    }
  };
  // The shim sleeps, and grows files, with no regard for our limits.
  const refuse = () => wasi.ERRNO_NOTSUP;
  // Waiting for `instantiate` would take longer than a run on a small input.
  const instance: WebAssembly.Instance = new WebAssembly.Instance(program.module, {
    wasi_snapshot_preview1: {
      ...system.wasiImport,
      poll_oneoff: refuse,
      fd_allocate: refuse,
      fd_filestat_set_size: refuse,
    },
    env: { ...checks.imports, tick },
  });

  const deadline = Date.now() + 1000 * seconds;
  const usualFrames = Error.stackTraceLimit;
  let ending: Ending;
  let stop: Stop | undefined;
  try {
    Error.stackTraceLimit = TRACE_FRAMES;
    ending = { kind: 'exit', status: start(system, instance) & 0xff };
  } catch (error) {
    stop = stopOf(error);
    ending = stop.ending;
  } finally {
    Error.stackTraceLimit = usualFrames;
  }

  const { output, errorText, hint } = streams;
  return {
    run: { output, errorText, hint, ending },
    found: await locate(program, checks.first),
    end: await locate(program, stop),
  };
}
