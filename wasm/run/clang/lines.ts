// Which line of the source a program had reached, from a JavaScript stack trace.
import { SOURCE } from './flags.ts';
import type { Llvm } from './llvm.ts';

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** Stack traces count from the start of the file, and line tables from the code section's. */
function codeStart(binary: Uint8Array): number {
  let at = HEADER_BYTES;
  while (at < binary.length) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = binary[at++] ?? 0;
      size += (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) {
      break;
    }
    at += size;
  }
  return at;
}

export class Lines {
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
    const start = codeStart(this.#binary);
    const frames = stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
    const addresses = [...new Set(Array.from(frames, ([, at]) => `${Number(at) - start}`))];
    const key = addresses.join();

    if (addresses.length > 0 && !this.#known.has(key)) {
      const command = ['symbolizer', '--obj=binary', '--functions=none', ...addresses];
      const { log } = await this.#llvm.run(command, { binary: this.#binary });
      const line = new RegExp(`^\\W*${SOURCE}:([1-9]\\d*):`, 'm').exec(log)?.[1];
      this.#known.set(key, line ? Number(line) : null);
    }
    return this.#known.get(key) ?? null;
  }
}
