// All that the hunt knows about the program under test.

export type AbnormalEnd = 'crash' | 'time-out' | 'output limit';

export type Ending =
  { readonly kind: 'normal' } | { readonly kind: AbnormalEnd; readonly reason: string };

export interface Run {
  readonly output: Uint8Array;
  /** The start of the program's standard error. */
  readonly errorText: string;
  readonly ending: Ending;
}

export interface Runner {
  /**
   * Runs the program afresh, and stops it after `timeLimit` seconds. Rejects only if the program
   * cannot be started. The hunt waits for each run to end before it asks for the next.
   */
  run(input: Uint8Array, timeLimit: number): Promise<Run>;
}
