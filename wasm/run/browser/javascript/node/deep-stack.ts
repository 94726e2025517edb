// The call stack of a program that deepen.ts has changed, as an array of generators.
import { DEEP_ENDING } from '../job.ts';

const NODE_STACK_BYTES = 984 * 1024;
const FOR_EACH_BYTES = 152;
/** An optimised function takes less of the stack, but never so little that this many calls fit. */
const MAX_DEPTH = 25_000;

type Callable = (...values: unknown[]) => unknown;
type Body = Generator<unknown, unknown, unknown>;

/** What Node would throw. A browser's own overflow says nothing about the program. */
export class StackOverflow extends RangeError {}

/** A call that has not begun. Its caller yields it, and is resumed with its result. */
class Call {
  constructor(
    readonly bytes: number,
    readonly body: Body,
  ) {}
}

const frames: Call[] = [];
const deepness = new WeakMap<Callable, boolean>();
let deepest = 0;
let usedBytes = 0;
let mostBytes = 0;
let isCallerYielding = false;

/** True if Node may or may not have had room for the run so far. */
export function isDepthInDoubt(): boolean {
  return mostBytes > NODE_STACK_BYTES && deepest < MAX_DEPTH;
}

function isDeep(callee: Callable): boolean {
  let known = deepness.get(callee);
  if (known === undefined) {
    known = Function.prototype.toString.call(callee).endsWith(DEEP_ENDING);
    deepness.set(callee, known);
  }
  return known;
}

/** A search of a graph often recurses through this, and the built-in one cannot be suspended. */
function* forEach(array: unknown[], action: unknown, receiver: unknown): Generator<unknown, void> {
  for (let index = 0, { length } = array; index < length; index++) {
    if (index in array) {
      yield callable(action as Callable, receiver)(array[index], index, array);
    }
  }
}

/** Gives a function that calls `callee`, or that gives the Call if `callee` can be suspended. */
export function callable(callee: Callable, receiver?: unknown): Callable {
  if (typeof callee !== 'function') {
    return callee;
  }
  if (callee === Array.prototype.forEach) {
    return (action, other) =>
      new Call(FOR_EACH_BYTES, forEach(receiver as unknown[], action, other));
  }

  return (...values) => {
    if (frames.length >= MAX_DEPTH) {
      throw new StackOverflow('Maximum call stack size exceeded');
    }
    isCallerYielding = isDeep(callee);
    try {
      return Reflect.apply(callee, receiver, values);
    } finally {
      isCallerYielding = false;
    }
  };
}

function push(call: Call): void {
  frames.push(call);
  usedBytes += call.bytes;
  deepest = Math.max(deepest, frames.length);
  mostBytes = Math.max(mostBytes, usedBytes);
}

function runToEnd(first: Call): unknown {
  const base = frames.length;
  push(first);
  let value: unknown;
  let isThrown = false;

  while (frames.length > base) {
    const { body, bytes } = frames.at(-1) as Call;
    let isDone = true;
    try {
      const step: IteratorResult<unknown> = isThrown ? body.throw(value) : body.next(value);
      value = step.value;
      isDone = step.done === true;
      isThrown = false;
    } catch (error) {
      value = error;
      isThrown = true;
    }

    if (isDone) {
      frames.pop();
      usedBytes -= bytes;
    } else if (value instanceof Call) {
      push(value);
    }
  }

  if (isThrown) {
    throw value;
  }
  return value;
}

/** Each changed function gives its body to this. A caller such as `sort` needs the result at once. */
export function enter(bytes: number, body: Body): unknown {
  const call = new Call(bytes, body);
  return isCallerYielding ? call : runToEnd(call);
}

export function result(value: unknown): unknown {
  return value;
}
