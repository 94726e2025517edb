// What passes between runtime.ts and the worker of one run.
import type { Files, Platform, Run } from '../../../judge/runner.ts';
import type { FunctionHead, RecordRequest } from '../../../judge/steps/recording.ts';

export interface VariableName {
  readonly name: string;
  /** Of its declaration. */
  readonly line: number;
  /** Tells it from others of the same name. */
  readonly id: string;
  /** For one that is declared with no value: the lines that may give it one. */
  readonly setOn?: readonly number[];
  /** True where another variable of the same name hides it. */
  readonly isHidden?: boolean;
}

/** A place at which a step begins. */
export interface Site {
  readonly line: number;
  readonly variables: readonly VariableName[];
}

/** The calls that stepping.ts adds give a site or a function by its index here. */
export interface StepPlan {
  readonly sites: readonly Site[];
  readonly heads: readonly FunctionHead[];
  readonly globals: readonly VariableName[];
}

export interface Job {
  readonly input: Uint8Array;
  readonly args: readonly string[];
  readonly files: Files;
  readonly reportFile?: string;
  readonly seconds: number;
  readonly platform: Platform;
  /** The program is the first so many lines of the worker's script. */
  readonly lines: number;
  readonly record?: StepPlan & { readonly request: RecordRequest };
}

export type Reply = Run | 'stack is full';

/** Reading the clock is slow, so a program does it only when it has used up this much. */
export const FUEL = 4096;

/** Ends the text of each function that deepen.ts has changed. */
export const DEEP_ENDING = '/* deep */}';
