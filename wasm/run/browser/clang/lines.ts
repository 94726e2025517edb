// Which line of the source a program had reached, from a JavaScript stack trace.
import { toText } from '../../../api/bytes.ts';
import { SOURCE } from './flags.ts';
import type { Llvm } from './llvm.ts';
import { findSection, SECTION } from './lowering/binary.ts';

export class LineTable {
  /** By offset. Shrinking meets the same fault hundreds of times. */
  readonly #known = new Map<number, number | null>();

  /** `binary` has the line table, and `originOf` leads to it from the lowered one that runs. */
  constructor(
    private readonly llvm: Llvm,
    private readonly binary: Uint8Array,
    private readonly originOf: (offset: number) => number,
  ) {}

  /**
   * The innermost line of the program's own or, for a recursion, the one that most calls wait at.
   * Null if the browser's traces give no offsets.
   */
  async lineOf({ stack = '' }: Error, isRecursion: boolean): Promise<number | null> {
    const frames = stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
    const offsets = Array.from(frames, ([, offset]) => Number(offset));
    await this.#lookUp([...new Set(offsets)].filter((offset) => !this.#known.has(offset)));

    const lines = offsets.flatMap((offset) => this.#known.get(offset) ?? []);
    const count = (line: number): number => lines.filter((other) => other === line).length;
    return (
      (isRecursion ? lines.toSorted((one, other) => count(other) - count(one)) : lines)[0] ?? null
    );
  }

  async #lookUp(offsets: readonly number[]): Promise<void> {
    if (offsets.length === 0) {
      return;
    }
    // Stack traces count from the start of the file, and line tables from the code section's.
    const start = findSection(this.binary, SECTION.code).content;
    const addresses = offsets.map((offset) => String(this.originOf(offset) - start));
    const command = ['symbolizer', '--obj=binary', '--functions=none', ...addresses];
    const { output } = await this.llvm.run(command, { binary: this.binary });

    const own = new RegExp(`^\\W*${SOURCE}:([1-9]\\d*):`, 'm');
    const answers = toText(output).split('\n\n');
    for (const [index, offset] of offsets.entries()) {
      const line = own.exec(answers[index] ?? '')?.[1];
      this.#known.set(offset, line ? Number(line) : null);
    }
  }
}
