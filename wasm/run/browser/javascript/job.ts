// What passes between runtime.ts and the worker of one run.
import type { Files, Platform, Run } from '../../../judge/runner.ts';

export interface Job {
  readonly input: Uint8Array;
  readonly args: readonly string[];
  readonly files: Files;
  readonly reportFile?: string;
  readonly seconds: number;
  readonly platform: Platform;
  /** The program is the first so many lines of the worker's script. */
  readonly lines: number;
}

export type Reply = Run | 'stack is full';

/** Reading the clock is slow, so a program does it only when it has used up this much. */
export const FUEL = 4096;

/** Ends the text of each function that deepen.ts has changed. */
export const DEEP_ENDING = '/* deep */}';
