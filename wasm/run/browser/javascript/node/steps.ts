// Records the run. stepping.ts makes the program call these.
import type { FunctionHead, Recording } from '../../../../judge/steps/recording.ts';
import { timedOut } from '../../runtime.ts';
import type { Seen } from '../../steps/history.ts';
import { type Frame, Recorder } from '../../steps/recorder.ts';
import type { Site, StepPlan, VariableName } from '../job.ts';
import { taken } from './files.ts';
import { end, hasEnded, job, printed, recordWith } from './host.ts';
import { isShown, recordedValueOf } from './values.ts';

/** Gives the value of a site's variable, by its index. */
type Read = (index: number) => unknown;

const LINE_FEED = 10;

function* seenBy(read: Read, variables: readonly VariableName[], reached: number): Generator<Seen> {
  for (const [index, { name, line, startsUnset }] of variables.entries()) {
    let value: unknown;
    try {
      value = read(index);
    } catch {
      // Its declaration has not run yet.
      continue;
    }
    if (isShown(value) && !(value === undefined && line > reached)) {
      yield { name, value: value === undefined && startsUnset ? null : recordedValueOf(value) };
    }
  }
}

class Call implements Frame {
  depth = 0;
  site: Site = { line: 0, variables: [] };
  read: Read = () => undefined;

  constructor(readonly head: FunctionHead) {}

  variables(): Iterable<Seen> {
    return seenBy(this.read, this.site.variables, Number.POSITIVE_INFINITY);
  }
}

let plan: StepPlan;
let recorder: Recorder<Call>;
const linesGiven = { count: 0, bytes: 0 };

/** readline takes all the input at once, but hands it over a line at a time. */
function bytesRead(): number {
  for (; linesGiven.count < (taken.lines ?? 0); linesGiven.count++) {
    linesGiven.bytes = job.input.indexOf(LINE_FEED, linesGiven.bytes) + 1 || job.input.length;
  }
  return taken.lines === undefined ? taken.bytes : linesGiven.bytes;
}

function finish(): Recording {
  const { output } = printed;
  const lines = plan.sites.map(({ line }) => line);
  return recorder.finish(lines, printed.length === output.length ? output : undefined);
}

function isRunning(call: Call): boolean {
  return recorder.frameAt(call.depth) === call;
}

/** Enters the code outside all functions. */
export function start(head: number, readGlobal: Read): Call {
  const { request, ...given } = job.record as NonNullable<typeof job.record>;
  plan = given;
  const call = new Call(plan.heads[head] as FunctionHead);
  const reached = (): number => (isRunning(call) ? call.site.line : Number.POSITIVE_INFINITY);
  recorder = new Recorder(request, {
    globals: () => seenBy(readGlobal, plan.globals, reached()),
    read: bytesRead,
    printed: () => printed.length,
  });
  recordWith(finish);
  call.depth = recorder.enter(call);
  return call;
}

export function enter(head: number, site: number, read: Read): Call {
  const call = new Call(plan.heads[head] as FunctionHead);
  see(call, site, read);
  call.depth = recorder.enter(call);
  return call;
}

/** The step that is under way goes on, with other variables in scope. */
export function see(call: Call, site: number, read: Read): void {
  call.site = plan.sites[site] as Site;
  call.read = read;
}

export function at(call: Call, site: number, read: Read): void {
  const { line } = plan.sites[site] as Site;
  if (recorder.isOver || hasEnded) {
    end(timedOut(job.seconds, line));
  }
  if (isRunning(call)) {
    recorder.beginStep(call.depth, line);
  } else {
    call.depth = recorder.enter(call, line);
  }
  see(call, site, read);
}

export function leave(call: Call, value?: unknown): unknown {
  if (isRunning(call)) {
    const returned = () => (value === undefined ? undefined : recordedValueOf(value));
    recorder.leave(call.depth, call.head.name !== '', returned);
  }
  return value;
}

/** At an `await` or a `yield`. */
export function suspend(call: Call, value?: unknown): unknown {
  if (isRunning(call)) {
    recorder.leave(call.depth, false);
  }
  return value;
}

export function resume(call: Call, value: unknown): unknown {
  call.depth = recorder.enter(call, call.site.line);
  return value;
}
