// A running program's memory. Its pointers reach the host as BigInts.
import { toText } from '../../../api/bytes.ts';

type Address = bigint | number;

const LONGEST_TEXT = 4096;

export class ProgramMemory {
  /** A function, since the imports are made before the memory is. */
  constructor(private readonly memory: () => WebAssembly.Memory) {}

  /** It goes stale when the memory grows, so it is never kept. */
  get view(): DataView {
    return new DataView(this.memory().buffer);
  }

  /** Throws a RangeError at a bad pointer. */
  bytes(address: Address, size: Address): Uint8Array {
    return new Uint8Array(this.memory().buffer, Number(address), Number(size));
  }

  /** A pointer, or a size. */
  word(address: Address): number {
    return Number(this.view.getBigUint64(Number(address), true));
  }

  setWord(address: Address, value: Address): void {
    this.view.setBigUint64(Number(address), BigInt(value), true);
  }

  text(address: Address): string {
    const start = Number(address);
    const bytes = new Uint8Array(this.memory().buffer).subarray(start, start + LONGEST_TEXT);
    const end = bytes.indexOf(0);
    return toText(end < 0 ? bytes : bytes.subarray(0, end));
  }
}
