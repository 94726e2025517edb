// Python through Pyodide. Every run starts from the same copy of the interpreter's memory.
import type { PyodideConfig } from 'pyodide';
import { type Files, OUTPUT_LIMIT } from '../../../judge/runner.ts';
import {
  crashed,
  exited,
  fileOf,
  inMemory,
  isStackOverflow,
  lacks,
  type RunEnd,
  type Runtime,
  SLOWDOWN,
  TOO_DEEP,
  timedOut,
} from '../runtime.ts';
import { Disk, Halt } from './disk.ts';
import { explainException } from './errors.ts';
import { Interpreter } from './interpreter.ts';

/** What harness.py writes when it ends a call. */
interface HarnessReport {
  readonly kind: 'exit' | 'error' | 'late' | 'lacks' | 'deep';
  readonly line: number | null;
  readonly name: string;
  readonly text: string;
}

function endOf({ kind, line, name, text }: HarnessReport, seconds: number): RunEnd {
  switch (kind) {
    case 'exit':
      return exited(Number(text));
    case 'error':
      return crashed({ line, message: explainException(name, text) });
    case 'late':
      return timedOut(seconds, line);
    case 'lacks':
      return lacks(text);
    case 'deep':
      return TOO_DEEP;
  }
}

/** `config` says where Pyodide finds its own files. Under Node it needs no telling. */
export async function load(files: Files, config: PyodideConfig = {}): Promise<Runtime> {
  const python = await Interpreter.start(config);
  python.fileSystem.writeFile('/lib/harness.py', fileOf(files, 'harness.py'));
  python.execute('import sys; sys.path.append("/lib"); import harness; sys.path.pop()');
  const disk = new Disk(python.fileSystem);
  const fresh = python.snapshot();

  /** Gives undefined if the code returned. */
  function call(code: string, seconds: number): RunEnd | undefined {
    try {
      python.execute(code, seconds);
      return undefined;
    } catch (error) {
      if (error instanceof Halt) {
        return error.report === null
          ? { ending: OUTPUT_LIMIT }
          : endOf(JSON.parse(error.report), seconds);
      }
      if (isStackOverflow(error)) {
        return TOO_DEEP;
      }
      throw error;
    }
  }

  return {
    async compile({ source }) {
      python.restore(fresh);
      disk.reset(new TextEncoder().encode(source));
      const failure = call('harness.build()', Number.POSITIVE_INFINITY);
      if (failure !== undefined) {
        const fault = failure.fault ?? { line: null, message: 'the program is nested too deeply' };
        return { kind: 'compile error', errors: [fault], log: disk.printed().errorText };
      }

      const compiled = python.snapshot();
      return inMemory(
        async (input, { seconds, args = [], files: extraFiles }) => {
          python.restore(compiled);
          disk.reset(input, extraFiles);
          // A JSON array of strings is also a Python list.
          const code = `harness.run(${JSON.stringify(args)})`;
          const end = call(code, seconds) ?? exited(0);
          return { ...disk.printed(), ...end };
        },
        { slowdown: SLOWDOWN.python },
      );
    },
  };
}
