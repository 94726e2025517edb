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
  compile(id: number, code: SourceCode): Promise<CompileError | null>;
  run(id: number, input: Uint8Array, options: Omit<RunOptions, 'signal'>): Promise<Run>;
  forget(id: number): void;
}

export function serve(load: LoadRuntime): void {
  let runtime: Runtime;
  const executables = new Map<number, Executable>();

  const service: SandboxService = {
    async load(files) {
      runtime = await load(files);
    },
    async compile(id, code) {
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
    forget(id) {
      executables.delete(id);
    },
  };
  addEventListener('message', ({ ports: [port] }) => expose(service, port), { once: true });
}
