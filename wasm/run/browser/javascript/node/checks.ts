// Stops a program that takes too much time or memory. instrument.ts makes the program call these.
import { MEGABYTE } from '../../../../judge/runner.ts';
import { crashed, SLOWDOWN, timedOut, unsupported } from '../../runtime.ts';
import { FUEL } from '../job.ts';
import { end, hasEnded, job, lineOf, now } from './host.ts';
import {
  countBytes,
  ELEMENT_BYTES,
  estimateBytes,
  isCollection,
  LONG,
  OBJECT_BYTES,
  sizeOf,
} from './weigh.ts';

/** The line of an endless loop says more than that of a function which it calls. */
const WAIT_FOR_LOOP_MS = 20;

/** A browser ends the whole tab at about 4 GB, and tells no one how near that is. */
const MAX_MADE_MEGABYTES = 2048;
/** A longer array starts with no room for its elements. */
const MAX_DENSE_LENGTH = 2 ** 25;
/** Only one addition in so many is looked at. It is prime, so that no loop's pattern hides one. */
const ADDITIONS_PER_LOOK = 1021;
/** A collection is first weighed at this size, and again whenever it has grown by the factor. */
const WEIGHING = { size: 4096, growth: 1.125 };

let deadline = Number.POSITIVE_INFINITY;
let madeBytes = 0;
/** What each `[]` in the source made last. */
const growing: unknown[] = [];
let additionsToLook = ADDITIONS_PER_LOOK;
const nextWeighing = new WeakMap<object, number>();

export function startClock(): void {
  deadline = now() + 1000 * job.seconds;
}

/** Gives new fuel. */
export function inLoop(line: number | null): number {
  return hasEnded || now() > deadline ? end(timedOut(job.seconds, line)) : FUEL;
}

export function inFunction(line: number): number {
  const late = now() - deadline;
  return late > 0 && late < WAIT_FOR_LOOP_MS ? 0 : inLoop(line);
}

/** Sleep is no slower here than at a judge, so it gains nothing from a stretched limit. */
export function beforeSleep(milliseconds: number, place: Error): void {
  deadline -= milliseconds * (SLOWDOWN.javascript - 1);
  if (now() + milliseconds > deadline) {
    end(timedOut(job.seconds, lineOf(place)));
  }
}

function checkFits(bytes: number): void {
  const { memoryMegabytes } = job.platform;
  if (bytes > memoryMegabytes * MEGABYTE) {
    const message = `the program needs more than ${memoryMegabytes} MB of memory`;
    end(crashed({ line: lineOf(new Error()), message }));
  }
}

function count(bytes: number): void {
  checkFits(bytes);
  madeBytes += bytes;
  if (madeBytes > MAX_MADE_MEGABYTES * MEGABYTE) {
    const reason = `The program has made over ${MAX_MADE_MEGABYTES} MB of arrays and strings. A browser does not tell how much of that is still in use, so it was stopped.`;
    const fault = { line: lineOf(new Error()), message: 'the last of them was made here' };
    end({ ...unsupported(reason), fault });
  }
}

export function madeArray(value: unknown): unknown {
  if (Array.isArray(value)) {
    if (value.length >= LONG && value.length <= MAX_DENSE_LENGTH) {
      count(value.length * ELEMENT_BYTES);
    }
  } else if (ArrayBuffer.isView(value) && value.byteLength >= LONG) {
    // A part of a Buffer shares its memory.
    count(value.byteLength === value.buffer.byteLength ? value.byteLength : 0);
  }
  return value;
}

/** A row that starts empty is counted when the next is begun, since it has grown by then. */
export function madeEmpty(place: number, array: unknown[]): unknown[] {
  madeArray(growing[place]);
  growing[place] = array;
  return array;
}

/** Takes what `push` gives, which is the length if this is an array's. */
export function pushedObject(length: unknown): unknown {
  if (typeof length === 'number' && length % LONG === 0) {
    checkFits(length * OBJECT_BYTES);
  }
  return length;
}

function checkWeight(value: unknown): void {
  if (!isCollection(value) || sizeOf(value) < (nextWeighing.get(value) ?? WEIGHING.size)) {
    return;
  }
  nextWeighing.set(value, sizeOf(value) * WEIGHING.growth);

  // The sizes of Node's objects are not exact, so only a program far over the limit is stopped.
  const limit = job.platform.memoryMegabytes * MEGABYTE;
  if (estimateBytes(value) > 2 * limit) {
    checkFits(countBytes(value, limit));
    nextWeighing.set(value, 2 * sizeOf(value));
  }
}

/** Takes the value of a `push`, `set` or the like, and what it added to. */
export function added(value: unknown, collection: unknown): unknown {
  additionsToLook -= 1;
  if (additionsToLook === 0) {
    additionsToLook = ADDITIONS_PER_LOOK;
    checkWeight(collection);
  }
  return value;
}

export function madeString(value: unknown): unknown {
  if (typeof value === 'string' && value.length >= LONG) {
    count(value.length);
  }
  return value;
}

/** Takes an array, or the `{ length }` of one to be made. */
export function toFill(value: { readonly length?: number } | undefined): unknown {
  const length = value?.length ?? 0;
  if (length > MAX_DENSE_LENGTH && !ArrayBuffer.isView(value)) {
    count(length * ELEMENT_BYTES);
  }
  return value;
}
