// Python through Pyodide. Every run starts from the same copy of the interpreter's memory.
import type { PyodideConfig } from 'pyodide';
import {
  type Compiled,
  DEFAULT_PLATFORM,
  type Files,
  MEGABYTE,
  type Platform,
  type Run,
  type RunOptions,
  type SourceCode,
} from '../../../judge/runner.ts';
import {
  crashed,
  exited,
  fileOf,
  inMemory,
  isStackOverflow,
  lacks,
  type RunEnd,
  type Runtime,
  reportIn,
  SLOWDOWN,
  TOO_DEEP,
  timedOut,
} from '../runtime.ts';
import { Disk, Halt, type Listener } from './disk.ts';
import { faultOf, type PythonError, python2Name, python2Syntax } from './errors.ts';
import { Interpreter } from './interpreter.ts';
import { type StepEvent, Steps } from './steps.ts';

const STACK_OVERFLOW =
  'the recursion overflows the stack. It is endless, or needs a thread with a larger threading.stack_size';

/** What harness/host.py writes to end a call. */
type LastReport =
  /** The error is one that ended a thread. */
  | { readonly kind: 'exit'; readonly status: number; readonly error: PythonError | null }
  | { readonly kind: 'error'; readonly error: PythonError }
  | { readonly kind: 'stopped'; readonly line: number | null }
  | { readonly kind: 'lacks'; readonly what: string }
  | { readonly kind: 'deep' };

type Report =
  | LastReport
  | { readonly kind: 'stack'; readonly bytes: number }
  | { readonly kind: 'steps'; readonly events: readonly StepEvent[] };

/** A JSON string is also a Python one. */
function harnessCall(name: string, settings: object): string {
  return `_harness.${name}(${JSON.stringify(JSON.stringify(settings))})`;
}

/** Throws again whatever is not the program's doing. */
function endOf(thrown: unknown): RunEnd {
  if (thrown instanceof Halt) {
    return thrown.end;
  }
  if (isStackOverflow(thrown)) {
    return TOO_DEEP;
  }
  throw thrown;
}

class Python implements Runtime {
  readonly #interpreter: Interpreter;
  readonly #disk: Disk;
  readonly #fresh: Uint8Array;

  constructor(interpreter: Interpreter) {
    this.#interpreter = interpreter;
    this.#disk = new Disk(interpreter.fileSystem);
    this.#fresh = interpreter.snapshot();
  }

  async compile({
    source,
    files: modules,
    platform = DEFAULT_PLATFORM,
  }: SourceCode): Promise<Compiled> {
    this.#interpreter.restore(this.#fresh);
    this.#disk.reset(new TextEncoder().encode(source), {}, this.#listener(platform, 0));
    try {
      this.#interpreter.execute(harnessCall('build', platform));
    } catch (thrown) {
      const end = endOf(thrown);
      const printed = this.#disk.printed();
      const python2 = python2Syntax(source);
      if (python2 !== undefined) {
        // Some judges take Python 2, so it is no compile error, and is told by the first run.
        return inMemory(async () => ({ ...printed, ...python2 }));
      }
      const fault = end.fault ?? { line: null, message: 'the program is nested too deeply' };
      return { kind: 'compile error', errors: [fault], log: printed.errorText };
    }

    const built = this.#interpreter.snapshot();
    const run = (input: Uint8Array, options: RunOptions): Promise<Run> =>
      this.#run(platform, built, input, { ...options, files: { ...modules, ...options.files } });
    return inMemory(run, { slowdown: SLOWDOWN.python });
  }

  async #run(
    platform: Platform,
    built: Uint8Array,
    input: Uint8Array,
    options: RunOptions,
  ): Promise<Run> {
    const { seconds, args = [], files = {}, reportFile, record } = options;
    const steps = record && new Steps(record);
    this.#interpreter.restore(built);
    this.#disk.reset(input, files, this.#listener(platform, seconds, steps));
    const slowdown = SLOWDOWN.python;
    const call = harnessCall('run', { args, seconds, slowdown, record: steps?.settings });
    const limits = {
      seconds,
      memoryBytes: platform.memoryMegabytes * MEGABYTE,
      stackBytes: platform.stackMegabytes * MEGABYTE,
    };
    const end = await this.#interpreter.run(call, limits).then(() => exited(0), endOf);
    const report = reportFile && reportIn(this.#disk.contentOf(reportFile));
    const printed = this.#disk.printed();
    return { ...printed, report, recording: steps?.finish(printed.output), ...end };
  }

  #listener(platform: Platform, seconds: number, steps?: Steps): Listener {
    return (text) => {
      const report = JSON.parse(text) as Report;
      if (report.kind === 'stack') {
        this.#interpreter.stack.allow(report.bytes);
        return true;
      }
      if (report.kind !== 'steps') {
        throw new Halt(this.#endAt(report, platform, seconds));
      }
      for (const event of report.events) {
        steps?.take(event);
      }
      if (steps?.recorder.isOver) {
        throw new Halt(timedOut(seconds, null));
      }
      return !steps?.recorder.isFull;
    };
  }

  #endAt(report: LastReport, platform: Platform, seconds: number): RunEnd {
    switch (report.kind) {
      case 'exit': {
        const { status, error } = report;
        if (error === null) {
          return exited(status);
        }
        return python2Name(error) ?? { ...exited(status), fault: faultOf(error, platform) };
      }
      case 'error':
        return python2Name(report.error) ?? crashed(faultOf(report.error, platform));
      case 'stopped':
        return this.#interpreter.stack.hasOverflowed
          ? crashed({ line: report.line, message: STACK_OVERFLOW })
          : timedOut(seconds, report.line);
      case 'lacks':
        return lacks(report.what);
      case 'deep':
        return TOO_DEEP;
    }
  }
}

/** `config` says where Pyodide finds its own files. Under Node it needs no telling. */
export async function load(files: Files, config: PyodideConfig = {}): Promise<Runtime> {
  const interpreter = await Interpreter.start(config);
  await interpreter.install(fileOf(files, 'objects.wasm'));
  interpreter.fileSystem.writeFile('/harness.zip', fileOf(files, 'harness.zip'));
  interpreter.execute(
    'import sys; sys.path.append("/harness.zip"); import _harness; sys.path.pop()',
  );
  const python = new Python(interpreter);
  return { compile: (code) => python.compile(code) };
}
