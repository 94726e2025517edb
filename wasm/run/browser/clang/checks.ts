// What a program calls when a check fails: clang's sanitizers, and libc++'s hardening. Each records
// a fault and returns, unless a native build would end there too.
import { describeBadAccess } from './bad-access.ts';
import { codeOf, separators } from './code.ts';
import { SOURCE } from './flags.ts';
import type { ProgramMemory } from './memory.ts';
import { badMemory, crash, Stop, type UnlocatedFault } from './stop.ts';

/** The sanitizer's records start with a file name, a line and a column. The types follow. */
const RECORD = { line: 8, column: 12, types: 16 };

/** No program has anything below this address. */
const NULL_PAGE_BYTES = 4096;

/** The sanitizer's kinds of pointer use that touch memory: load, store and member access. */
const TOUCHES_MEMORY = [0, 1, 3];

const CONTAINER = /vector|deque|list|string|bitset|array/;

/**
 * As in `sort(&v[0], &v[n])`, where the place after the last item is named, but not touched.
 * C's `swap(&a[i], &a[j])` looks the same, and touches both.
 */
const RANGE_OF_ADDRESSES = /(?<!swap\s*)\(\s*&(\w+)(?:\[[^\]]*\])+\s*,\s*&\1\[/;

/** Names the array at the start of `code`: "a[1000]", or "grid[…][8]" for one of its rows. */
function arrayName(code: string, type: string): string {
  const sizes = /(\[\d+\])+/.exec(type)?.[0];
  const [start, name] = /^([\w$]+)\s*(?=\[)/.exec(code) ?? [];
  if (start === undefined || sizes === undefined) {
    return sizes === undefined ? 'the array' : `an array of size ${sizes}`;
  }

  let subscripts = 0;
  for (let at = start.length; code[at] === '['; subscripts++) {
    at = (separators(code, at).at(-1) ?? code.length) + 1;
  }
  const outer = Math.max(0, subscripts - sizes.split('][').length);
  return `${name}${'[…]'.repeat(outer)}${sizes}`;
}

function misuseInPlainWords(message: string): string {
  const text = message.replace(/^.* failed: /s, '').trim();
  const call = /(\w+)(?:\(\))?:? (?:called|string is)/.exec(text)?.[1];
  const container = CONTAINER.exec(text)?.[0];
  return call && container && text.includes('empty')
    ? `${call}() is used on an empty ${container === 'deque' ? 'stack, queue or deque' : container}`
    : text;
}

type Describe = () => string;

export class Checks {
  /** The first faults that the program survived: of arithmetic, and of memory. */
  fault: UnlocatedFault | undefined;
  memoryFault: UnlocatedFault | undefined;

  #hasRangeOfAddresses: boolean | undefined;

  constructor(
    private readonly source: string,
    private readonly memory: ProgramMemory,
    private readonly onFault: (message: string) => void,
  ) {}

  readonly imports = {
    __ubsan_handle_add_overflow: this.#overflow('+'),
    __ubsan_handle_sub_overflow: this.#overflow('-'),
    __ubsan_handle_mul_overflow: this.#overflow('*'),

    __ubsan_handle_negate_overflow: (data: bigint, value: bigint) =>
      this.#recordFault(data, () => {
        return `-(${this.#value(data, 0, value)}) does not fit in ${this.#typeName(data, 0)}`;
      }),

    __ubsan_handle_float_cast_overflow: (data: bigint) =>
      this.#recordFault(data, () => {
        return `the value of a ${this.#typeName(data, 0)} does not fit in ${this.#typeName(data, 1)}`;
      }),

    __ubsan_handle_divrem_overflow: (data: bigint, left: bigint, right: bigint) => {
      const [dividend, divisor] = [left, right].map((value) => this.#value(data, 0, value));
      const message =
        divisor === 0n
          ? `${dividend} is divided by zero`
          : `${dividend} / ${divisor} does not fit in ${this.#typeName(data, 0)}`;
      throw crash('The program did a division that has no answer.', message, this.#place(data));
    },

    __ubsan_handle_shift_out_of_bounds: (data: bigint, _left: bigint, right: bigint) =>
      this.#recordFault(data, () => {
        return `${this.#typeName(data, 0)} cannot be shifted by ${this.#value(data, 1, right)} bits`;
      }),

    __ubsan_handle_out_of_bounds: (data: bigint, handle: bigint) => {
      if (this.memoryFault !== undefined) {
        return;
      }
      const code = this.#codeAt(data);
      const type = this.#typeName(data, 0);
      const index = this.#value(data, 1, handle);
      // `grid[0] + rows * columns` only makes a pointer. Its uses are checked as they come.
      const isArithmetic = /^[-+]/.test(code);
      const size = /\[(\d+)\]/.exec(type)?.[1];
      const isEnd = size !== undefined && this.#mayEndRange(index, BigInt(size));
      if (!isArithmetic && !isEnd) {
        this.#recordMemoryFault(data, () => `index ${index} is outside ${arrayName(code, type)}`);
      }
    },

    __ubsan_handle_type_mismatch_v1: (data: bigint) => {
      const message = 'a null pointer is used';
      const kind = this.memory.view.getUint8(Number(data) + RECORD.types + 9);
      if (TOUCHES_MEMORY.includes(kind)) {
        throw badMemory(message, this.#place(data));
      }
      this.#recordFault(data, () => message);
    },

    __ubsan_handle_missing_return: (data: bigint) => {
      const reason = 'A function ended without returning its value.';
      throw crash(reason, 'this function reaches its end with no return', this.#place(data));
    },

    __library_bad_index: (message: bigint, index: bigint, size: bigint) => {
      if (this.#mayEndRange(index, size)) {
        return;
      }
      this.#recordMemoryFault(null, () => {
        const container = CONTAINER.exec(this.memory.text(message))?.[0];
        const article = container === 'array' ? 'an' : 'a';
        return `index ${index} is outside ${article} ${container} of size ${size}`;
      });
    },

    __library_misuse: (message: bigint) =>
      this.#recordMemoryFault(null, () => misuseInPlainWords(this.memory.text(message))),

    bad_access: (address: bigint, isWrite: number, globals: bigint, count: bigint) =>
      this.#recordMemoryFault(null, () => {
        const where = describeBadAccess(this.memory, Number(address), globals, Number(count));
        return `a ${isWrite ? 'write' : 'read'} goes ${where}`;
      }),

    wild_access: (address: bigint) => {
      throw badMemory(
        address >= 0 && address < NULL_PAGE_BYTES ? 'a null pointer is used' : undefined,
      );
    },

    // What it would spoil differs from a native build, so the rest of the run would tell nothing.
    overrun: () => {
      const reason =
        'The program wrote past the end of an array, and on into its other data, so it was stopped. At the judge it may crash, or go wrong.';
      throw new Stop({ kind: 'memory fault', reason }, 'other data is overwritten');
    },

    bad_free: () => {
      throw badMemory('memory is freed twice, or did not come from malloc or new');
    },
  };

  #overflow(operator: string) {
    return (data: bigint, left: bigint, right: bigint) =>
      this.#recordFault(data, () => {
        const sum = `${this.#value(data, 0, left)} ${operator} ${this.#value(data, 0, right)}`;
        return `${sum} does not fit in ${this.#typeName(data, 0)}`;
      });
  }

  /** A real read or write at such an index is left to AddressSanitizer. */
  #mayEndRange(index: bigint, size: bigint): boolean {
    this.#hasRangeOfAddresses ??= RANGE_OF_ADDRESSES.test(codeOf(this.source));
    return this.#hasRangeOfAddresses && index === size;
  }

  /** A fault in a loop may come a million times, so only the first is put into words. */
  #recordFault(data: bigint, describe: Describe): void {
    this.fault ??= this.#found(data, describe());
  }

  #recordMemoryFault(data: bigint | null, describe: Describe): void {
    this.memoryFault ??= this.#found(data, describe());
  }

  #found(data: bigint | null, message: string): UnlocatedFault {
    this.onFault(message);
    return { message, place: data === null ? new Error() : this.#place(data) };
  }

  /** A fault inside a header belongs to the line that called it, which the stack tells. */
  #place(data: bigint): number | Error {
    const { memory } = this;
    const isOwn = memory.text(memory.word(data)) === SOURCE;
    return isOwn ? memory.view.getUint32(Number(data) + RECORD.line, true) : new Error();
  }

  #codeAt(data: bigint): string {
    const line = this.#place(data);
    const text = typeof line === 'number' ? this.source.split('\n')[line - 1] : undefined;
    return text?.slice(this.memory.view.getUint32(Number(data) + RECORD.column, true) - 1) ?? '';
  }

  /** Each type is a kind, its width and sign, and a quoted name. */
  #type(data: bigint, which: number): number {
    return this.memory.word(Number(data) + RECORD.types + 8 * which);
  }

  #typeName(data: bigint, which: number): string {
    return /'([^']*)'\)?$/.exec(this.memory.text(this.#type(data, which) + 4))?.[1] ?? 'its type';
  }

  /** An integer that is wider than a pointer is passed by its address. */
  #value(data: bigint, which: number, handle: bigint): bigint {
    const { view } = this.memory;
    const info = view.getUint16(this.#type(data, which) + 2, true);
    const bits = 1 << (info >> 1);
    const half = (offset: number): bigint => view.getBigUint64(Number(handle) + offset, true);
    const value = bits <= 64 ? handle : half(0) | (half(8) << 64n);
    return info & 1 ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
  }
}
