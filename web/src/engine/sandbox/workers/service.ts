// What the page may ask of a contained worker.
import { expose } from 'comlink';
import type {
  CompileError,
  Executable,
  Files,
  Run,
  RunOptions,
  SourceCode,
  SourceFault,
} from '../../../../../wasm/judge/runner.ts';
import type { LoadRuntime, Runtime } from '../../../../../wasm/run/browser/runtime.ts';

/** Short enough that a failure is seen at once, and that only the last run can be a long one. */
const MOMENT_MS = 50;

/** As much of a compiled program as can cross to the page. */
export type Built = CompileError | Pick<Executable, 'kind' | 'slowdown' | 'warnings'>;

/** An executable stays in the worker, and the page knows it by an id of its own choice. */
export interface SandboxService {
  load(files: Files): Promise<void>;
  /** Forgets every earlier program but those in `kept`. */
  compile(id: number, code: SourceCode, kept: readonly number[]): Promise<Built>;
  /** Runs the first input, and the next ones until a moment has passed. */
  run(
    id: number,
    inputs: readonly Uint8Array[],
    options: Omit<RunOptions, 'signal'>,
  ): Promise<Run[]>;
  newerFeature(id: number): Promise<SourceFault | undefined>;
}

export function serve(load: LoadRuntime): void {
  let runtime: Runtime;
  let executables = new Map<number, Executable>();

  function executableOf(id: number): Executable {
    const executable = executables.get(id);
    if (executable === undefined) {
      throw new Error(`The worker has no program ${id}.`);
    }
    return executable;
  }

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
      const { kind, slowdown, warnings } = compiled;
      return { kind, slowdown, warnings };
    },
    async run(id, inputs, options) {
      const deadline = performance.now() + MOMENT_MS;
      const runs: Run[] = [];
      for (const input of inputs) {
        runs.push(await executableOf(id).run(input, options));
        if (performance.now() > deadline) {
          break;
        }
      }
      return runs;
    },
    newerFeature: async (id) => executableOf(id).newerFeature?.(),
  };
  addEventListener('message', ({ ports: [port] }) => expose(service, port), { once: true });
}
