// Records the run. stepping.ts makes the program call these.
import type { FunctionHead, Recording } from '../../../../judge/steps/recording.ts';
import type { Value } from '../../../../judge/steps/value.ts';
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

let plan: StepPlan;
let recorder: Recorder<Call>;

/** Undefined if there is nothing to show. `reached` is the line that declarations have run up to. */
function shownValue(
  read: () => unknown,
  variable: VariableName,
  reached: number,
): Value | undefined {
  let value: unknown;
  try {
    value = read();
  } catch {
    // Its declaration has not run yet.
    return undefined;
  }
  if (!isShown(value) || (value === undefined && variable.line > reached)) {
    return undefined;
  }
  const isUnset = value === undefined && variable.setOn?.every((line) => !recorder.hasRun(line));
  return isUnset ? null : recordedValueOf(value);
}

class Scope {
  read: Read = () => undefined;
  /** By id. A variable that another one hides keeps its last value. */
  #values: Map<string, Value | undefined> | undefined;

  *seen(variables: readonly VariableName[], reached = Number.POSITIVE_INFINITY): Generator<Seen> {
    this.#values ??= new Map();
    for (const [index, variable] of variables.entries()) {
      const { name, id, isHidden } = variable;
      if (!isHidden) {
        this.#values.set(
          id,
          shownValue(() => this.read(index), variable, reached),
        );
      }
      const value = this.#values.get(id);
      if (value !== undefined) {
        yield { name, id, value };
      }
    }
  }
}

class Call extends Scope implements Frame {
  depth = 0;
  site: Site = { line: 0, variables: [] };
  /** What it will return once its `finally` has run. */
  due: { readonly value: unknown } | undefined;

  constructor(readonly head: FunctionHead) {
    super();
  }

  variables(): Iterable<Seen> {
    return this.seen(this.site.variables);
  }
}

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
  const globals = Object.assign(new Scope(), { read: readGlobal });
  recorder = new Recorder(request, {
    globals: () => globals.seen(plan.globals, reached()),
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
    recorder.leave(call.depth, 'returns', returned);
  }
  return value;
}

export function leaveLater(call: Call, value?: unknown): unknown {
  call.due = { value };
  return value;
}

export function leaveIfDue(call: Call): void {
  if (call.due !== undefined) {
    leave(call, call.due.value);
  }
}

/** At an `await` or a `yield`. */
export function suspend(call: Call, value?: unknown): unknown {
  if (isRunning(call)) {
    recorder.leave(call.depth, 'waits');
  }
  return value;
}

export function resume(call: Call, value: unknown): unknown {
  call.depth = recorder.enter(call, call.site.line);
  return value;
}
