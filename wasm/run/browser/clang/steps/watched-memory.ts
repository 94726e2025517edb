// A running program's memory, with what has been stored in it: ever, and during this step.
import type { Range } from './dwarf.ts';

const PAGE_BITS = 16;
const PAGE_BYTES = 1 << PAGE_BITS;

/** For a store of up to this size, a loop is quicker than a call of `fill`. */
const FEW_BYTES = 16;

/** Each byte of the shadow stands for so many: see memory.c. */
const SHADOWED_BYTES = 8;

/** A step that stores in more places than this is taken to have changed everything. */
const MOST_RECENT = 20_000;

export class WatchedMemory {
  /** Where each starts. The shadow comes before them. */
  regions = { globals: 0, stack: 0, heap: 0 };

  #memory = new WebAssembly.Memory({ initial: 0 });
  #view = new DataView(this.#memory.buffer);
  #bytes = new Uint8Array(this.#memory.buffer);
  /** For the stack and the heap, 1 for each byte that has been set. */
  readonly #pages = Array.from<Uint8Array | undefined>({ length: 2 ** (32 - PAGE_BITS) });
  /** Starts and ends, in turn. Undefined if they are not all known. */
  #recent: number[] | undefined;

  /** The probes are needed to make the instance, so its memory comes later. */
  watch(exports: WebAssembly.Exports): void {
    const addressOf = (name: string): number => Number((exports[name] as WebAssembly.Global).value);
    this.#memory = exports.memory as WebAssembly.Memory;
    this.regions = {
      globals: addressOf('__global_base'),
      stack: addressOf('__stack_low'),
      heap: addressOf('__heap_base'),
    };
  }

  get view(): DataView {
    this.#followGrowth();
    return this.#view;
  }

  get bytes(): Uint8Array {
    this.#followGrowth();
    return this.#bytes;
  }

  /** A pointer, or a size. Throws a RangeError outside the memory. */
  word(address: number): number {
    const { view } = this;
    return view.getUint32(address, true) + 2 ** 32 * view.getUint32(address + 4, true);
  }

  noteStore(start: number, size: number): void {
    if (start >= this.regions.globals) {
      this.#mark(start, start + size, 1);
    } else if (start * SHADOWED_BYTES >= this.regions.heap) {
      // A block's shadow is written when the block is given out, and when it is freed.
      this.unset(start * SHADOWED_BYTES, size * SHADOWED_BYTES);
    }
  }

  unset(start: number, size: number): void {
    this.#mark(start, Math.min(start + size, this.bytes.length), 0);
  }

  isSet(address: number): boolean {
    const page = this.#pages[address >>> PAGE_BITS];
    return address < this.regions.stack || page?.[address % PAGE_BYTES] === 1;
  }

  /** Whether the program may use this byte. */
  isUsable(address: number): boolean {
    const usable = this.bytes[Math.floor(address / SHADOWED_BYTES)] ?? 0;
    const isInside = address >= this.regions.globals && address < this.bytes.length;
    return isInside && (usable === 0 || (usable < SHADOWED_BYTES && address % 8 < usable));
  }

  /** How far the array or the block goes on from here. Every one has a margin after it. */
  usableFrom(address: number): number {
    const { bytes } = this;
    const last = bytes.length / SHADOWED_BYTES;
    let group = Math.floor(address / SHADOWED_BYTES);
    while (group < last && bytes[group] === 0) {
      group += 1;
    }
    const partly = bytes[group] ?? 0;
    return group * SHADOWED_BYTES + (partly < SHADOWED_BYTES ? partly : 0) - address;
  }

  /** The parts of a range that this step has stored in. Undefined if that is not known. */
  storesIn([start, end]: Range): Range[] | undefined {
    const recent = this.#recent;
    const found: Range[] = [];
    for (let at = 0; recent !== undefined && at < recent.length; at += 2) {
      const from = Math.max(start, recent[at] as number);
      const to = Math.min(end, recent[at + 1] as number);
      if (from < to) {
        found.push([from, to]);
      }
    }
    return recent && found;
  }

  /** Listing a step's stores is worth it only if the step is kept. */
  beginStep(isKept: boolean): void {
    this.#recent = isKept ? [] : undefined;
  }

  #followGrowth(): void {
    if (this.#bytes.length === 0) {
      this.#view = new DataView(this.#memory.buffer);
      this.#bytes = new Uint8Array(this.#memory.buffer);
    }
  }

  #mark(start: number, end: number, isSet: 0 | 1): void {
    if (this.#recent !== undefined) {
      this.#list(this.#recent, start, end);
    }
    for (let at = Math.max(start, this.regions.stack); at < end; ) {
      const page = this.#pages[at >>> PAGE_BITS] ?? this.#newPage(at);
      const offset = at & (PAGE_BYTES - 1);
      const size = Math.min(end - at, PAGE_BYTES - offset);
      if (size > FEW_BYTES) {
        page.fill(isSet, offset, offset + size);
      } else {
        for (let index = offset; index < offset + size; index++) {
          page[index] = isSet;
        }
      }
      at += size;
    }
  }

  #newPage(address: number): Uint8Array {
    const page = new Uint8Array(PAGE_BYTES);
    this.#pages[address >>> PAGE_BITS] = page;
    return page;
  }

  #list(recent: number[], start: number, end: number): void {
    if (recent.at(-1) === start) {
      recent[recent.length - 1] = end;
    } else if (recent.push(start, end) > 2 * MOST_RECENT) {
      this.#recent = undefined;
    }
  }
}
