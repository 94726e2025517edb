// Keeps what was worked out for an input, so that a whole class pays for it once.
import CRC32 from 'crc-32';

/** What an entry costs besides its bytes. */
const ENTRY_BYTES = 300;

export function checksumOf(input: Uint8Array): string {
  return `${input.length}:${CRC32.buf(input)}`;
}

/** Inputs can be too large to keep, so only checksums are. A collision skips one input. */
export function firstSights(): (input: Uint8Array) => boolean {
  const seen = new Set<string>();
  return (input) => {
    const checksum = checksumOf(input);
    const isNew = !seen.has(checksum);
    seen.add(checksum);
    return isNew;
  };
}

export function isSameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return (
    one === other || (one.length === other.length && one.every((byte, n) => byte === other[n]))
  );
}

interface Entry<Value> {
  readonly input: Uint8Array;
  readonly value: Promise<Value>;
  bytes: number;
}

/** Past its size, it forgets what was used longest ago. */
export class Cache<Value> {
  /** In the order of their last use. */
  readonly #entries = new Map<string, Entry<Value>>();
  #bytes = 0;

  constructor(
    private readonly mostBytes: number,
    private readonly sizeOf: (value: Value) => number,
  ) {}

  /** `question` tells apart the values for one input. A rejection is not kept. */
  async get(question: string, input: Uint8Array, make: () => Promise<Value>): Promise<Value> {
    const key = `${question}:${checksumOf(input)}`;
    const known = this.#entries.get(key);
    this.#forget(key);
    if (known !== undefined && isSameBytes(known.input, input)) {
      this.#keep(key, known);
      return known.value;
    }

    const entry = { input, value: make(), bytes: ENTRY_BYTES + input.length };
    this.#keep(key, entry);
    try {
      const value = await entry.value;
      this.#forget(key);
      entry.bytes += this.sizeOf(value);
      this.#keep(key, entry);
      return value;
    } catch (error) {
      this.#forget(key);
      throw error;
    }
  }

  #keep(key: string, entry: Entry<Value>): void {
    this.#entries.set(key, entry);
    this.#bytes += entry.bytes;
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes <= this.mostBytes) {
        break;
      }
      this.#forget(oldest);
    }
  }

  #forget(key: string): void {
    this.#bytes -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }
}
