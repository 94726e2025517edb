// All that the hunt knows about the program under test.

export type AbnormalEnd = 'crash' | 'time-out' | 'output limit';

export type Ending =
  | { readonly kind: 'normal' }
  /** The program ended by itself, but not with status 0. The judge counts that as a crash. */
  | { readonly kind: 'status'; readonly status: number }
  | { readonly kind: AbnormalEnd; readonly reason: string };

export interface Run {
  readonly output: Uint8Array;
  /** The start of the program's standard error. */
  readonly errorText: string;
  readonly ending: Ending;
  /** What the runner saw that may explain a failure, such as output written to the wrong file. */
  readonly hint?: string;
}

export interface Runner {
  /**
   * Runs the program afresh, and stops it after `timeLimit` seconds. Rejects only if the program
   * cannot be started. The hunt waits for each run to end before it asks for the next.
   */
  run(input: Uint8Array, timeLimit: number): Promise<Run>;
}
