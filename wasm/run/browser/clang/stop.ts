import type { Ending } from '../../../judge/runner.ts';
import { lacks } from '../runtime.ts';

/** A fault whose line, if it is not given, is still to be looked up from a stack trace. */
export interface UnlocatedFault {
  readonly message: string;
  readonly place: number | Error;
}

/** What a checked build may run out of, where an optimised one would not. */
export type Resource = 'time' | 'stack' | 'memory';

interface StopOptions {
  /** Where the program is now, unless this is given. */
  readonly place?: number | Error;
  readonly ranOutOf?: Resource;
}

/** Thrown through a running program to end it. */
export class Stop extends Error implements UnlocatedFault {
  readonly place: number | Error;
  readonly ranOutOf: Resource | undefined;

  /** `message` says what happened at the place. */
  constructor(
    readonly ending: Ending,
    message: string,
    { place, ranOutOf }: StopOptions = {},
  ) {
    super(message);
    this.place = place ?? this;
    this.ranOutOf = ranOutOf;
  }
}

export function crash(reason: string, message: string, place?: number | Error): Stop {
  return new Stop({ kind: 'crash', reason }, message, { place });
}

export function badMemory(
  message = "memory that is not the program's own is used",
  place?: number | Error,
): Stop {
  return crash('The program used memory that is not its own.', message, place);
}

export function lacking(what: string): Stop {
  return new Stop(lacks(what).ending, `${what} is used`);
}
