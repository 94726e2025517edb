import type { Ending } from '../../../judge/runner.ts';

/** A fault whose line, if it is not given, is still to be looked up from a stack trace. */
export interface UnlocatedFault {
  readonly message: string;
  /** Absent for a fault that is seen only afterwards. */
  readonly place?: number | Error;
}

/** Thrown through a running program to end it. */
export class Stop extends Error implements UnlocatedFault {
  readonly ending: Ending;
  readonly place: number | Error;

  /** `message` says what happened at `place`, which is where the program is now unless given. */
  constructor(ending: Ending, message: string, place?: number | Error) {
    super(message);
    this.ending = ending;
    this.place = place ?? this;
  }
}

export function crash(reason: string, message: string, place?: number | Error): Stop {
  return new Stop({ kind: 'crash', reason }, message, place);
}
