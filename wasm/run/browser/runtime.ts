// What the page's runtimes share. Each is a compiler or an interpreter that is itself WebAssembly,
// and so runs inside the page's sandbox.
import { toText } from '../../api/bytes.ts';
import {
  type Compiled,
  ERROR_TEXT_BYTES,
  type Executable,
  type Files,
  type Run,
  type SourceCode,
  type SourceFault,
} from '../../judge/runner.ts';

/** It is loaded once, and then serves any number of programs. */
export interface Runtime {
  compile(code: SourceCode): Promise<Compiled>;
}

/** `files` are the runtime's own, unpacked. */
export type LoadRuntime = (files: Files) => Promise<Runtime>;

/** Such a program lives in memory, which is freed once nothing refers to it. */
export function inMemory(
  run: Executable['run'],
  traits?: Pick<Executable, 'slowdown' | 'warnings' | 'newerFeature'>,
): Executable {
  return { kind: 'executable', run, close: () => {}, ...traits };
}

/** How many times slower than a judge's each runtime may be. docs/performance.md has figures. */
export const SLOWDOWN = { clang: 5, python: 8, javascript: 3 };

/** JavaScript Promise Integration, which TypeScript's own types lack. */
interface Jspi {
  Suspending: new <Values extends unknown[]>(
    wait: (...values: Values) => Promise<unknown>,
  ) => (...values: Values) => unknown;
  promising<Values extends unknown[], Result>(
    start: (...values: Values) => Result,
  ): (...values: Values) => Promise<Result>;
}

/** With it, a deep recursion can go on in a fresh stack. */
export const jspi = 'Suspending' in WebAssembly ? (WebAssembly as unknown as Jspi) : undefined;

/** How a run ended, without what it printed. */
export type RunEnd = Pick<Run, 'ending' | 'fault'>;

export const TOO_DEEP = unsupported(
  'The program recursed more deeply than this browser allows. A judge allows more, so this is a mistake only if the recursion never ends.',
);

export function lacks(what: string): RunEnd {
  return unsupported(`The program uses ${what}, which this page does not have.`);
}

export function unsupported(reason: string): RunEnd {
  return { ending: { kind: 'unsupported', reason } };
}

export function exited(status: number): RunEnd {
  return { ending: { kind: 'exit', status } };
}

export function crashed(fault: SourceFault): RunEnd {
  return { ending: { kind: 'crash', reason: 'The program stopped with an error.' }, fault };
}

export function timedOut(seconds: number, line: number | null): RunEnd {
  const reason = `The program was still running after ${Number(seconds.toFixed(2))} s.`;
  const message = 'the program was here when its time ran out';
  return { ending: { kind: 'time-out', reason }, fault: line ? { line, message } : undefined };
}

/** Chromium and Safari throw a RangeError when their own stack is full, and Firefox another kind. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/i.test(error.message);
}

/** Which NAME.out is judged in place of standard output. Without NAME.in it may be only a log. */
export function judgedFile(names: readonly string[], hasPrinted: boolean): string | undefined {
  return names.find(
    (name) => name.endsWith('.out') && (!hasPrinted || names.includes(name.replace(/out$/, 'in'))),
  );
}

/** "./a" and ".//a" are "a". A program joins such paths from a folder that it is given. */
export function inWorkingFolder(path: string): string {
  return path.replace(/^(\.\/+)+/, '');
}

export function reportIn(file: Uint8Array | undefined): string | undefined {
  return file && toText(file.subarray(0, ERROR_TEXT_BYTES));
}

export function fileOf(files: Files, name: string): Uint8Array {
  const file = files[name];
  if (file === undefined) {
    throw new Error(`The runtime lacks its file ${name}.`);
  }
  return file;
}
