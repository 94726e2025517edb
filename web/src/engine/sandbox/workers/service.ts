// What the page may ask of a contained worker.
import { expose } from 'comlink';
import type {
  CompileError,
  Executable,
  Files,
  Run,
  RunOptions,
  SourceCode,
} from '../../../../../wasm/judge/runner.ts';
import type { LoadRuntime, Runtime } from '../../../../../wasm/run/browser/runtime.ts';

/** An executable stays in the worker, and the page knows it by an id of its own choice. */
export interface SandboxService {
  load(files: Files): Promise<void>;
  /** Forgets every earlier program but those in `kept`. */
  compile(id: number, code: SourceCode, kept: readonly number[]): Promise<CompileError | null>;
  run(id: number, input: Uint8Array, options: Omit<RunOptions, 'signal'>): Promise<Run>;
}

export function serve(load: LoadRuntime): void {
  let runtime: Runtime;
  let executables = new Map<number, Executable>();

  const service: SandboxService = {
    async load(files) {
      runtime = await load(files);
    },
    async compile(id, code, kept) {
      executables = new Map([...executables].filter(([other]) => kept.includes(other)));
      const compiled = await runtime.compile(code);
      if (compiled.kind === 'compile error') {
        return compiled;
      }
      executables.set(id, compiled);
      return null;
    },
    run(id, input, options) {
      const executable = executables.get(id);
      if (executable === undefined) {
        throw new Error(`The worker has no program ${id}.`);
      }
      return executable.run(input, options);
    },
  };
  addEventListener('message', ({ ports: [port] }) => expose(service, port), { once: true });
}
