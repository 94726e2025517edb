// The call stack at any step of a trace, and the steps that lead over a call or out of it.
import type { CodePlace, FunctionCall } from '../../engine/api.ts';
import { clamp } from '../../numbers.ts';

/** The part of a trace that says where in the code each step was taken. */
export interface CodeTrace {
  readonly places: readonly CodePlace[];
  readonly calls: readonly FunctionCall[];
}

export interface Frame {
  readonly call: FunctionCall;
  /** Of the call's latest step. */
  readonly place: CodePlace;
  /** The step at which the call came to that line, from 0. */
  readonly since: number;
  /** What the calls on that line have returned so far. */
  readonly results: readonly string[];
}

/** As much of a trace as a stride needs. */
export interface CallTree {
  readonly places: readonly Pick<CodePlace, 'call'>[];
  readonly calls: readonly Pick<FunctionCall, 'caller'>[];
}

export type Stride = 'over' | 'out';

/** The running call first. Empty before the first step. */
export function stackAfter({ places, calls }: CodeTrace, done: number): Frame[] {
  const frames = new Map<number | null | undefined, Frame>();

  for (const [index, place] of places.slice(0, done).entries()) {
    const call = calls[place.call] as FunctionCall;
    const before = frames.get(place.call);
    const comesBack = place.returned !== null && before?.place.line === place.line;
    frames.set(
      place.call,
      comesBack ? { ...before, place } : { call, place, since: index, results: [] },
    );

    const caller = frames.get(call.caller);
    if (place.returned !== null && caller !== undefined && index < done - 1) {
      frames.set(call.caller, { ...caller, results: [...caller.results, place.returned] });
    }
  }

  const stack: Frame[] = [];
  for (
    let frame = frames.get(places[done - 1]?.call);
    frame;
    frame = frames.get(frame.call.caller)
  ) {
    stack.push(frame);
  }
  return stack;
}

function depthsOf(calls: CallTree['calls']): number[] {
  const depths: number[] = [];
  for (const { caller } of calls) {
    depths.push(caller === null ? 1 : (depths[caller] ?? 0) + 1);
  }
  return depths;
}

/** Over skips the steps of the running call's own calls. Out goes on to a step of its caller. */
export function stepsAfterStride(
  { places, calls }: CallTree,
  done: number,
  stride: Stride,
  direction: 1 | -1,
): number {
  const depths = depthsOf(calls);
  const running = places[done - 1]?.call ?? -1;
  const depth = depths[running] ?? Number.POSITIVE_INFINITY;

  const isSkipped = (place: CallTree['places'][number] | undefined): boolean => {
    const deeper = place === undefined ? -1 : (depths[place.call] ?? 0) - depth;
    // A call with no caller can be left only for the next one.
    const isBeside = deeper === 0 && (depth > 1 || place?.call === running);
    return deeper > 0 || (stride === 'out' && isBeside);
  };

  let target = done + direction;
  while (isSkipped(places[target - 1])) {
    target += direction;
  }
  return clamp(target, 0, places.length);
}
