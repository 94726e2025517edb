// How much a program has read and printed. Its library holds both in buffers, so the streams that
// its host sees are ahead of the one, and behind the other.
import type { Streams } from '../streams.ts';
import type { WatchedMemory } from './watched-memory.ts';

/** The offsets of two pointers, between which lies what a buffer holds. */
type Held = readonly [number, number];

/** In musl's FILE, and in libc++'s streambuf. */
const FILE = { unread: [8, 16], unwritten: [56, 40] } as const;
const STREAMBUF = { unread: [24, 32], unwritten: [40, 48] } as const;

interface Sign {
  /** The library's functions whose first argument is a buffer that comes into use, or goes. */
  readonly name: RegExp;
  readonly reads?: Held;
  readonly writes?: Held;
  /** True if it empties into another buffer, so that both may hold text, and in order. */
  readonly isInFront?: boolean;
}

export const SIGNS: readonly Sign[] = [
  { name: /^__toread$/, reads: FILE.unread },
  { name: /^__towrite$/, writes: FILE.unwritten },
  { name: /(basic_filebuf<char,.*>|OwnInput)::underflow\(/, reads: STREAMBUF.unread },
  { name: /basic_filebuf<char,.*>::overflow\(/, writes: STREAMBUF.unwritten, isInFront: true },
  { name: /OwnOutput::overflow\(/, writes: STREAMBUF.unwritten },
  { name: /^fclose$|::~basic_filebuf\(/ },
];

export class Buffers {
  /** By address. */
  readonly #inUse = new Map<number, Sign>();
  #isMixed = false;

  constructor(
    private readonly memory: WatchedMemory,
    private readonly streams: Streams,
  ) {}

  get read(): number {
    let count = this.streams.inputTaken;
    for (const [address, { reads }] of this.#inUse) {
      count -= this.#sizeOf(address, reads);
    }
    return Math.max(0, count);
  }

  get printed(): number {
    let count = this.streams.outputGiven;
    let holders = 0;
    for (const [address, { writes, isInFront }] of this.#inUse) {
      const size = this.#sizeOf(address, writes);
      count += size;
      holders += size > 0 && !isInFront ? 1 : 0;
    }
    this.#isMixed ||= holders > 1;
    return count;
  }

  /** Undefined if two buffers held text at once, which then comes out in another order. */
  allPrinted(): Uint8Array | undefined {
    const { memory } = this;
    const held = [...this.#inUse].flatMap(([address, { writes }]) =>
      writes ? [memory.bytes.subarray(...writes.map((at) => memory.word(address + at)))] : [],
    );
    const unwritten = held.find(({ length }) => length > 0) ?? [];
    const { output } = this.streams;
    const all = new Uint8Array(output.length + unwritten.length);
    all.set(output);
    all.set(unwritten, output.length);
    return this.printed === all.length && !this.#isMixed ? all : undefined;
  }

  noteSign(index: number, address: number): void {
    const sign = SIGNS[index] as Sign;
    const held = sign.reads ?? sign.writes;
    // sscanf and sprintf make a FILE of their own on the stack, and never close it.
    const { stack, heap } = this.memory.regions;
    const isFile = held === FILE.unread || held === FILE.unwritten;
    if (held === undefined || (isFile && stack <= address && address < heap)) {
      this.#inUse.delete(address);
    } else {
      this.#inUse.set(address, sign);
    }
  }

  #sizeOf(address: number, held: Held | undefined): number {
    const { memory } = this;
    return held ? memory.word(address + held[1]) - memory.word(address + held[0]) : 0;
  }
}
