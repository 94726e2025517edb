// Which line of the source a program had reached, from a JavaScript stack trace.
import { toText } from '../../../api/bytes.ts';
import { SOURCE } from './flags.ts';
import type { Llvm } from './llvm.ts';
import { findSection, SECTION } from './sections.ts';

export class LineTable {
  readonly #llvm: Llvm;
  readonly #binary: Uint8Array;
  /** Shrinking meets the same fault hundreds of times. */
  readonly #known = new Map<string, number | null>();

  constructor(llvm: Llvm, binary: Uint8Array) {
    this.#llvm = llvm;
    this.#binary = binary;
  }

  /** The innermost line of the program's own. Null if the browser's traces give no offsets. */
  async lineOf(stack: string): Promise<number | null> {
    // Stack traces count from the start of the file, and line tables from the code section's.
    const start = findSection(this.#binary, SECTION.code).content;
    const frames = stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
    const addresses = [...new Set(Array.from(frames, ([, at]) => `${Number(at) - start}`))];
    const key = addresses.join();

    if (addresses.length > 0 && !this.#known.has(key)) {
      const command = ['symbolizer', '--obj=binary', '--functions=none', ...addresses];
      const { output } = await this.#llvm.run(command, { binary: this.#binary });
      const line = new RegExp(`^\\W*${SOURCE}:([1-9]\\d*):`, 'm').exec(toText(output))?.[1];
      this.#known.set(key, line ? Number(line) : null);
    }
    return this.#known.get(key) ?? null;
  }
}
