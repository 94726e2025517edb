// The operating system, as one run sees it. browser_wasi_shim has only WASI's 32-bit form.
import { toBytes } from '../../../api/bytes.ts';
import type { ProgramMemory } from './memory.ts';
import { Sink, type Streams } from './streams.ts';

const ERRNO = { success: 0, badDescriptor: 8, invalid: 28, noSuchFile: 44, cannotSeek: 70 };
const PROCESSOR_CLOCKS = [2, 3];
const OPEN_TO_CREATE = 0o100;
const REGULAR_FILE = 4;
const PIECE_RECORD_BYTES = 16;

/** Thrown through a program that calls exit. */
export class Exit {
  constructor(readonly status: number) {}
}

export class System {
  /** Sleeping takes no real time, but the clock shows it. */
  sleptMilliseconds = 0;
  readonly #started = performance.now();

  constructor(
    private readonly memory: ProgramMemory,
    private readonly streams: Streams,
    private readonly args: readonly string[],
    /** Gets each part of the memory that input has been put in. */
    private readonly onRead: (piece: Uint8Array) => void,
  ) {}

  readonly imports = {
    fd_read: (descriptor: number, records: bigint, count: bigint, result: bigint) => {
      const file = this.streams.descriptors[descriptor];
      if (file === undefined || file instanceof Sink) {
        return ERRNO.badDescriptor;
      }
      const start = file.position;
      for (const piece of this.#pieces(records, count)) {
        const taken = file.bytes.subarray(file.position, file.position + piece.length);
        piece.set(taken);
        this.onRead(piece.subarray(0, taken.length));
        file.position += taken.length;
      }
      return this.#give(result, file.position - start);
    },

    fd_write: (descriptor: number, records: bigint, count: bigint, result: bigint) => {
      const file = this.streams.descriptors[descriptor];
      if (!(file instanceof Sink)) {
        return ERRNO.badDescriptor;
      }
      let size = 0;
      for (const piece of this.#pieces(records, count)) {
        file.write(piece);
        size += piece.length;
      }
      return this.#give(result, size);
    },

    fd_seek: (descriptor: number, offset: bigint, whence: number, result: bigint) => {
      const file = this.streams.descriptors[descriptor];
      if (file === undefined || file instanceof Sink) {
        return ERRNO.cannotSeek;
      }
      const position = Number(offset) + ([0, file.position, file.bytes.length][whence] ?? 0);
      if (position < 0) {
        return ERRNO.invalid;
      }
      file.position = position;
      return this.#give(result, position);
    },

    fd_close: (descriptor: number) => {
      this.streams.descriptors[descriptor] = undefined;
      return ERRNO.success;
    },

    fd_fdstat_get: (_descriptor: number, result: bigint) => this.#give(result, REGULAR_FILE),

    open: (path: bigint, flags: number) => {
      const file = this.streams.open(this.memory.text(path), (flags & OPEN_TO_CREATE) !== 0);
      return file === null ? -ERRNO.noSuchFile : this.streams.descriptors.push(file) - 1;
    },

    size_of: (path: bigint) =>
      this.streams.contentOf(this.memory.text(path))?.length ?? -ERRNO.noSuchFile,

    duplicate: (from: number, to: number) => {
      this.streams.descriptors[to] = this.streams.descriptors[from];
      return to;
    },

    args_sizes_get: (count: bigint, size: bigint) => {
      this.memory.setWord(count, this.args.length);
      return this.#give(size, toBytes(`${this.args.join('\0')}\0`).length);
    },

    args_get: (pointers: bigint, texts: bigint) => {
      let next = Number(texts);
      for (const [index, argument] of this.args.entries()) {
        const text = toBytes(`${argument}\0`);
        this.memory.setWord(Number(pointers) + 8 * index, next);
        this.memory.bytes(next, text.length).set(text);
        next += text.length;
      }
      return ERRNO.success;
    },

    environ_sizes_get: (count: bigint, size: bigint) => {
      this.memory.setWord(count, 0);
      return this.#give(size, 0);
    },

    environ_get: () => ERRNO.success,

    clock_time_get: (clock: number, _precision: bigint, result: bigint) => {
      const milliseconds = PROCESSOR_CLOCKS.includes(clock)
        ? performance.now() - this.#started
        : performance.timeOrigin + performance.now() + this.sleptMilliseconds;
      return this.#give(result, 1000n * BigInt(Math.round(1000 * milliseconds)));
    },

    random_get: (address: bigint, size: bigint) => {
      crypto.getRandomValues(this.memory.bytes(address, size) as Uint8Array<ArrayBuffer>);
      return ERRNO.success;
    },

    emscripten_notify_memory_growth: () => {},

    proc_exit: (status: number) => {
      throw new Exit(status & 0xff);
    },
  };

  #pieces(records: bigint, count: bigint): Uint8Array[] {
    const { memory } = this;
    return Array.from({ length: Number(count) }, (_, index) => {
      const record = Number(records) + index * PIECE_RECORD_BYTES;
      return memory.bytes(memory.word(record), memory.word(record + 8));
    });
  }

  #give(result: bigint, value: bigint | number): number {
    this.memory.setWord(result, value);
    return ERRNO.success;
  }
}
