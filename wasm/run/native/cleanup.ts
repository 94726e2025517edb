import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const pending = new Set<Cleanup>();

process.on('exit', () => {
  for (const cleanup of [...pending].reverse()) {
    cleanup.run();
  }
});

/** Processes and files to remove: when `run` is called, or else when Node exits. */
export class Cleanup {
  readonly #steps: (() => void)[] = [];

  constructor() {
    pending.add(this);
  }

  add(step: () => void): void {
    this.#steps.push(step);
  }

  temporaryFolder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'jumpboard-'));
    this.add(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    return folder;
  }

  /** The newest step goes first, since a process must end before its folder can go. */
  run(): void {
    pending.delete(this);
    for (const step of this.#steps.splice(0).reverse()) {
      try {
        step();
      } catch {
        // A program may have locked its own files. That must not cost anyone their grade.
      }
    }
  }
}
