// A compiler or an interpreter that is itself WebAssembly, and so runs inside the page's sandbox.
import type { Runner, SourceFault } from '../api/hunt/runner.ts';
import type { Language } from '../api/types.ts';

export type Built =
  | { readonly ok: true; readonly runner: Runner }
  | {
      readonly ok: false;
      readonly errors: readonly SourceFault[];
      /** The compiler's own words. */
      readonly log: string;
    };

export interface Runtime {
  build(source: string, language: Language): Promise<Built>;
}

/** `files` are the runtime's own, unpacked, by name. */
export type LoadRuntime = (files: Readonly<Record<string, Uint8Array>>) => Promise<Runtime>;
