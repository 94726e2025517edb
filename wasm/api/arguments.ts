// Checks what a caller passes in, since plain JavaScript has no compiler to do it.
import { isPuzzleId } from './basics.ts';

export interface Type {
  /** Completes "It must be ...". */
  readonly name: string;
  readonly holds: (value: unknown) => boolean;
}

/** Unlike instanceof, this also knows the arrays of another frame or of a test sandbox. */
function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export const STRING: Type = { name: 'a string', holds: (value) => typeof value === 'string' };

export const BOOLEAN: Type = {
  name: 'true or false',
  holds: (value) => typeof value === 'boolean',
};

export const OBJECT: Type = { name: 'an object', holds: (value) => classOf(value) === 'Object' };

export const DATA: Type = {
  name: 'a string or a Uint8Array',
  holds: (value) => typeof value === 'string' || classOf(value) === 'Uint8Array',
};

export const PUZZLE_ID: Type = {
  name: "a puzzle's id",
  holds: (value) => typeof value === 'string' && isPuzzleId(value),
};

export function wholeNumber(min: number, max: number): Type {
  return {
    name: `a whole number from ${min} to ${max}`,
    holds: (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  };
}

export function oneOf(names: readonly unknown[]): Type {
  return { name: `one of ${names.join(', ')}`, holds: (value) => names.includes(value) };
}

export function optional({ name, holds }: Type): Type {
  return { name, holds: (value) => value === undefined || value === null || holds(value) };
}

function describe(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.slice(0, 40));
  }
  const isPlain = ['Undefined', 'Null', 'Number', 'Boolean'].includes(classOf(value));
  return isPlain ? String(value) : `of type ${classOf(value)}`;
}

/** A sentence about the first argument that is not of its type, if there is one. */
export function wrongArgument(given: Record<string, [unknown, Type]>): string | undefined {
  for (const [name, [value, type]] of Object.entries(given)) {
    if (!type.holds(value)) {
      return `"${name}" must be ${type.name}, but it is ${describe(value)}.`;
    }
  }
  return undefined;
}
