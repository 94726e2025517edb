// All that the hunt knows about the program under test.

export type AbnormalEnd = 'crash' | 'time-out' | 'output limit';

export type Ending =
  | { readonly kind: 'normal' }
  /** The program ended by itself, but not with status 0. The judge counts that as a crash. */
  | { readonly kind: 'status'; readonly status: number }
  | { readonly kind: AbnormalEnd; readonly reason: string }
  /** The program needs what only this runner lacks, such as threads. That is not its fault. */
  | { readonly kind: 'unsupported'; readonly reason: string };

/** Something that is wrong at a place in the program's source. */
export interface SourceFault {
  /** From 1. Null if the line is not known. */
  readonly line: number | null;
  /** In plain words, with the values: "index 1000 is outside a[1000]". */
  readonly message: string;
}

export interface Run {
  readonly output: Uint8Array;
  /** The start of the program's standard error. */
  readonly errorText: string;
  readonly ending: Ending;
  /** What the runner saw that may explain a failure, such as output written to the wrong file. */
  readonly hint?: string;
  /** The first fault that a check found, or where the run ended. Alone it is no verdict. */
  readonly fault?: SourceFault;
}

export interface Runner {
  /**
   * Runs the program afresh, and stops it after `timeLimit` seconds. Rejects only if the program
   * cannot be started. The hunt waits for each run to end before it asks for the next.
   */
  run(input: Uint8Array, timeLimit: number): Promise<Run>;
}
