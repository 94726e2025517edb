// The sandboxes and storage of the real page. Unit tests have their own.
import { Queue } from '../../../../wasm/judge/queue.ts';
import { Sandbox } from '../../engine/sandbox/sandbox.ts';
import type { DebugTools } from './context.ts';

/** At least two, so that an endless program holds up no other. Each loads its own compilers. */
const CLASS_SANDBOXES = navigator.hardwareConcurrency >= 6 ? 3 : 2;

export const tools: DebugTools = {
  sandbox: new Sandbox(),
  newSandboxes() {
    const downloads = new Queue();
    return Array.from({ length: CLASS_SANDBOXES }, () => new Sandbox(downloads));
  },
  searchSeconds: 8,
  store: () => localStorage,
};
