// What a recording holds at any one step. Steps are numbered from 1, over the whole run.
import type { Call, Recording, Step, Variable } from '../../../../../wasm/judge/steps/recording.ts';
import { textOf, type Value } from '../../../../../wasm/judge/steps/value.ts';
import type { Frame } from '../../watch/call-stack.ts';

/** Of a deeper stack, only the innermost calls are listed. */
const MOST_CALLS = 50;
const ARGUMENT_ROOM = 12;

export interface Shown {
  readonly variable: Variable;
  readonly value: Value;
  /** What it was before this step. Undefined if it is new, and `value` if it has not changed. */
  readonly old: Value | undefined;
}

export interface WaitingCall extends Frame {
  readonly recorded: Call;
}

/** How many of the items, which are in order, come at or before a step. */
export function countUpTo(items: readonly { readonly step: number }[], step: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = (items[middle]?.step ?? 0) <= step ? [middle + 1, high] : [low, middle];
  }
  return low;
}

export function stepAt({ steps, skipped }: Recording, step: number): Step | undefined {
  return steps[step - skipped - 1];
}

/** True where a value is only first seen: it was set before `main`, or by a step that was not kept. */
function isFirstSight({ skipped, steps }: Recording, step: number): boolean {
  return step === skipped + 1 && (skipped > 0 || steps[0]?.event === 'starts');
}

export function variablesAt(
  recording: Recording,
  variables: readonly Variable[],
  step: number,
): Shown[] {
  return variables.flatMap((variable) => {
    const count = countUpTo(variable.changes, step);
    const { value, step: since } = variable.changes[count - 1] ?? {};
    const hasChanged = since === step && !isFirstSight(recording, step);
    const old = hasChanged ? variable.changes[count - 2]?.value : value;
    return value === undefined ? [] : { variable, value, old };
  });
}

function argumentsOf(recording: Recording, call: Call, step: number): Frame['call']['arguments'] {
  return variablesAt(recording, call.variables, step)
    .filter(({ variable }) => call.head.parameters.includes(variable.name))
    .map(({ variable, value }) => ({ name: variable.name, value: textOf(value, ARGUMENT_ROOM) }));
}

/** The running call first. Empty before the first step. */
export function stackAt(recording: Recording, step: number): WaitingCall[] {
  const running = stepAt(recording, step);
  const stack: WaitingCall[] = [];
  let index = running?.call ?? null;
  let line = running?.line ?? 0;

  while (index !== null && stack.length < MOST_CALLS) {
    const recorded = recording.calls[index] as Call;
    const { head, caller, callerLine } = recorded;
    const result = stack.length === 0 ? running?.returned : undefined;
    const returned = result === undefined ? null : textOf(result);
    stack.push({
      recorded,
      call: { function: head.name, arguments: argumentsOf(recording, recorded, step), caller },
      place: { line, call: index, locals: [], returned },
      since: 0,
      results: [],
    });
    [index, line] = [caller, callerLine];
  }
  return stack;
}

/** The bytes that a step has read or printed, as a start and an end. */
export function spanOf(
  recording: Recording,
  step: number,
  count: 'read' | 'printed',
): [number, number] {
  const { before } = recording;
  return [
    (stepAt(recording, step - 1) ?? before)[count],
    (stepAt(recording, step) ?? before)[count],
  ];
}
