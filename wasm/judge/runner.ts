// All that the judge knows about a program.
import type { Language } from '../api/types.ts';
import type { Recording, RecordRequest } from './steps/recording.ts';

export const MEGABYTE = 2 ** 20;

/** Over ten times the longest right answer to any generated input. */
export const MAX_OUTPUT_BYTES = 8 * MEGABYTE;

/** How much is kept of standard error, and of a report. */
export const ERROR_TEXT_BYTES = 4096;

/** Judges set their limits for PyPy, which can be this much quicker than CPython. */
export const PYPY_SPEED_UP = 10;

export type AbnormalEnd = 'crash' | 'time-out' | 'output limit' | 'memory fault';

export type Ending =
  /** The program ended by itself. What its status means is for the caller to say. */
  | { readonly kind: 'exit'; readonly status: number }
  | { readonly kind: AbnormalEnd; readonly reason: string }
  /** The program needs what only this runner lacks, such as threads. That is not its fault. */
  | { readonly kind: 'unsupported'; readonly reason: string };

export const OUTPUT_LIMIT: Ending = {
  kind: 'output limit',
  reason: 'The program kept printing, and was stopped.',
};

export function succeeded(ending: Ending): boolean {
  return ending.kind === 'exit' && ending.status === 0;
}

/** Something that is wrong at a place in the program's source. */
export interface SourceFault {
  /** From 1. Null if the line is not known. */
  readonly line: number | null;
  /** In plain words, with the values: "index 1000 is outside a[1000]". */
  readonly message: string;
}

/** Contents by name. */
export type Files = Readonly<Record<string, Uint8Array>>;

export interface RunOptions {
  /** The program is stopped after this long. */
  readonly seconds: number;
  /** What follows the program's name on its command line. */
  readonly args?: readonly string[];
  /** To read from its working folder, in this run only. A name has no folder. */
  readonly files?: Files;
  /** A file that it may write in that folder. The run gives it back as `report`. */
  readonly reportFile?: string;
  /** Asks for the run's steps. Only the page's runtimes give them. */
  readonly record?: RecordRequest;
  /** A runner may end the run when this fires, and then rejects. */
  readonly signal?: AbortSignal;
}

export interface Run {
  readonly output: Uint8Array;
  /** The start of the program's standard error. */
  readonly errorText: string;
  readonly ending: Ending;
  /** The start of `reportFile`, if the program wrote it. */
  readonly report?: string;
  /** What the runner saw that may explain a failure, such as output written to the wrong file. */
  readonly hint?: string;
  /** The first fault that a check found, or where the run ended. Alone it is no verdict. */
  readonly fault?: SourceFault;
  /** The first use of memory that is not the program's own. The program went on after it. */
  readonly memoryFault?: SourceFault;
  readonly recording?: Recording;
}

export interface Runner {
  /** How many times slower than at a judge a program may run here. By default, 1. */
  readonly slowdown?: number;
  /** Runs the program afresh, one run at a time. Rejects if the program cannot be started. */
  run(input: Uint8Array, options: RunOptions): Promise<Run>;
  /**
   * For a runner whose calls cost more than a small run. It runs the first input, and as many of the
   * next as it can in a moment.
   */
  runSome?(inputs: readonly Uint8Array[], options: RunOptions): Promise<readonly Run[]>;
}

/** How a judge builds a program, and what room it gives it. */
export interface Platform {
  /** Such as ONLINE_JUDGE. */
  readonly defines: readonly string[];
  readonly memoryMegabytes: number;
  readonly stackMegabytes: number;
  /** True if the time limit may be meant for PyPy, so that Python needs longer here. */
  readonly mayUsePyPy?: boolean;
  /** The newest standards that the judge offers, where those are old. */
  readonly standards?: { readonly c: 'c89'; readonly 'c++': 'c++11' };
}

export const DEFAULT_PLATFORM: Platform = {
  defines: ['ONLINE_JUDGE'],
  memoryMegabytes: 512,
  stackMegabytes: 8,
};

export interface SourceCode {
  readonly language: Language;
  readonly source: string;
  /** Its own headers, modules and further sources, by their paths from its folder. */
  readonly files?: Files;
  readonly platform?: Platform;
}

/** A compiled program. Any number of them can be kept, and run in any order. */
export interface Executable extends Runner {
  readonly kind: 'executable';
  /** What the compiler doubts, such as a format that does not fit its argument. */
  readonly warnings?: readonly SourceFault[];
  /** The first thing in the source that the platform's standard does not have. */
  newerFeature?(): Promise<SourceFault | undefined>;
  /** Gives up its files or its memory. */
  close(): void;
}

export interface CompileError {
  readonly kind: 'compile error';
  readonly errors: readonly SourceFault[];
  /** The compiler's own words. */
  readonly log: string;
}

export type Compiled = Executable | CompileError;

/** Trouble that says nothing of a program, and that another try may not meet. */
export class TemporaryError extends Error {}

/** Runs a program under a judge's limit of `seconds`, stretched by the runner's slowness. */
export async function runStretched(
  runner: Runner,
  input: Uint8Array,
  options: RunOptions,
): Promise<Run> {
  const { slowdown = 1 } = runner;
  const run = await runner.run(input, { ...options, seconds: slowdown * options.seconds });
  if (run.ending.kind !== 'time-out' || slowdown === 1) {
    return run;
  }
  const reason = `${run.ending.reason} That is the limit of ${options.seconds} s, stretched because programs run more slowly here than at a judge.`;
  return { ...run, ending: { kind: 'time-out', reason } };
}
