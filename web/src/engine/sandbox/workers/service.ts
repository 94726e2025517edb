// What the page may ask of a contained worker.
import { expose } from 'comlink';
import type { Run, Runner } from '../../../../../wasm/api/hunt/runner.ts';
import type { Language } from '../../../../../wasm/api/types.ts';
import type { Built, LoadRuntime, Runtime } from '../../../../../wasm/run/runtime.ts';

/** The runner stays in the worker. */
export type Compiled = { readonly ok: true } | Extract<Built, { ok: false }>;

export interface Service {
  load(files: Record<string, Uint8Array>): Promise<void>;
  build(source: string, language: Language): Promise<Compiled>;
  run(input: Uint8Array, timeLimit: number): Promise<Run>;
}

export function serve(load: LoadRuntime): void {
  let runtime: Runtime;
  let runner: Runner;

  const service: Service = {
    async load(files) {
      runtime = await load(files);
    },
    async build(source, language) {
      const built = await runtime.build(source, language);
      if (!built.ok) {
        return built;
      }
      runner = built.runner;
      return { ok: true };
    },
    run: (input, timeLimit) => runner.run(input, timeLimit),
  };
  addEventListener('message', ({ ports: [port] }) => expose(service, port), { once: true });
}
