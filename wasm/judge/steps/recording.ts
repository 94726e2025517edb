// One run, step by step. A step is one line of the program, with the state that the line left.
import type { Value } from './value.ts';

/** A long run is kept only in part, so it may be made again to keep another part. */
export interface RecordRequest {
  /** How many steps pass before the first one that is kept. */
  readonly skip: number;
  /** An offset in the output. The recording says which step printed that byte. */
  readonly soughtByte?: number;
  /** For a program that may never end: it is stopped once no more steps can be kept. */
  readonly endsWhenFull?: boolean;
}

/** In bytes. */
export interface Progress {
  readonly read: number;
  readonly printed: number;
}

export interface Step extends Progress {
  readonly line: number;
  /** An index of `calls`. */
  readonly call: number;
  /** A line that calls a function is two steps: up to the call, and after it. */
  readonly event?: 'starts' | 'calls' | 'returns';
  readonly returned?: Value;
}

export interface Change {
  /** Steps are numbered from 1, over the whole run. */
  readonly step: number;
  /** Undefined where the variable goes out of scope. */
  readonly value: Value | undefined;
}

export interface Variable {
  readonly name: string;
  readonly changes: readonly Change[];
}

export interface FunctionHead {
  /** Empty for the code outside all functions. */
  readonly name: string;
  readonly line: number;
  readonly parameters: readonly string[];
}

export interface Call {
  readonly head: FunctionHead;
  /** An earlier index of `calls`, and the line at which that call waits. */
  readonly caller: number | null;
  readonly callerLine: number;
  /** 1 for a call with no caller. */
  readonly depth: number;
  readonly variables: readonly Variable[];
}

/** A fault that a check found, and that the program survived. */
export interface Note {
  readonly step: number;
  readonly message: string;
}

export interface Recording {
  readonly steps: readonly Step[];
  readonly calls: readonly Call[];
  readonly globals: readonly Variable[];
  /** How many steps came before those that are kept, and how far they had come. */
  readonly skipped: number;
  readonly before: Progress;
  readonly total: number;
  readonly notes: readonly Note[];
  /** The lines with code that the whole run never came to. */
  readonly linesNotRun: readonly number[];
  /**
   * What the steps printed, which includes what a crash left in a buffer. Undefined if the program
   * mixed two ways of printing, so that it is not known which step printed what.
   */
  readonly printed: Uint8Array | undefined;
  readonly soughtStep: number | undefined;
}
