// What a program calls when a check fails: clang's sanitizer, libc++'s hardening, and support.c.
// Each records a fault and returns, unless a native build would end there too.
import { toText } from '../../../api/bytes.ts';
import { hasWord, separators } from './dialect.ts';
import { MEMORY_MB, SOURCE } from './flags.ts';
import { crash, Stop, type UnlocatedFault } from './stop.ts';

export const BAD_MEMORY = 'The program used memory that is not its own.';

/** The sanitizer's records start with a file name, a line and a column, of 4 bytes each. */
const LOCATION_BYTES = 12;

/** The sanitizer's kinds of pointer use that touch memory: load, store and member access. */
const TOUCHES_MEMORY = [0, 1, 3];

const CONTAINER = /vector|deque|list|string|bitset|array/;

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

export class Checks {
  readonly #source: string;
  readonly #memory: () => WebAssembly.Memory;
  #first: UnlocatedFault | undefined;

  constructor(source: string, memory: () => WebAssembly.Memory) {
    this.#source = source;
    this.#memory = memory;
  }

  /** The first fault that the program survived. */
  get first(): UnlocatedFault | undefined {
    return this.#first;
  }

  readonly imports = {
    __ubsan_handle_add_overflow: this.#overflow('+'),
    __ubsan_handle_sub_overflow: this.#overflow('-'),
    __ubsan_handle_mul_overflow: this.#overflow('*'),

    __ubsan_handle_negate_overflow: (data: number, value: number) =>
      this.#record(data, () => {
        return `-(${this.#value(data, 0, value)}) does not fit in ${this.#typeName(data, 0)}`;
      }),

    __ubsan_handle_divrem_overflow: (data: number, left: number, right: number) => {
      const [dividend, divisor] = [left, right].map((value) => this.#value(data, 0, value));
      const message =
        divisor === 0n
          ? `${dividend} is divided by zero`
          : `${dividend} / ${divisor} does not fit in ${this.#typeName(data, 0)}`;
      throw crash('The program did a division that has no answer.', message, this.#place(data));
    },

    __ubsan_handle_shift_out_of_bounds: (data: number, _left: number, right: number) =>
      this.#record(data, () => {
        return `${this.#typeName(data, 0)} cannot be shifted by ${this.#value(data, 1, right)} bits`;
      }),

    __ubsan_handle_out_of_bounds: (data: number, index: number) =>
      this.#record(data, () => {
        const array = arrayName(this.#codeAt(data), this.#typeName(data, 0));
        return `index ${this.#value(data, 1, index)} is outside ${array}`;
      }),

    __ubsan_handle_type_mismatch_v1: (data: number) => {
      const message = 'a null pointer is used';
      if (TOUCHES_MEMORY.includes(this.#view.getUint8(data + LOCATION_BYTES + 5))) {
        throw crash(BAD_MEMORY, message, this.#place(data));
      }
      this.#record(data, () => message);
    },

    __ubsan_handle_missing_return: (data: number) => {
      const reason = 'A function ended without returning its value.';
      throw crash(reason, 'this function reaches its end with no return', this.#place(data));
    },

    __library_bad_index: (message: number, index: number, size: number) =>
      this.#record(null, () => {
        const container = CONTAINER.exec(this.#text(message))?.[0];
        const article = container === 'array' ? 'an' : 'a';
        return `index ${index} is outside ${article} ${container} of size ${size >>> 0}`;
      }),

    __library_misuse: (message: number) =>
      this.#record(null, () => misuseInPlainWords(this.#text(message))),

    __cxa_throw: (_exception: number, type: number) => {
      const mangled = this.#text(this.#view.getUint32(type + 4, true));
      throw this.#thrown(/^(?:St)?\d+(\w+)$/.exec(mangled)?.[1]);
    },

    __cxa_rethrow: () => {
      throw this.#thrown(undefined);
    },

    library_failed: (message: number) => {
      const text = this.#text(message);
      const [, type, what] = /^(\w+) was thrown(?:.*"(.*)")?/.exec(text) ?? [];
      throw type ? this.#thrown(type, what) : crash('The C++ library stopped the program.', text);
    },

    assert_failed: (condition: number, line: number) => {
      throw crash('An assert failed.', `assert(${this.#text(condition)}) fails`, line);
    },

    abort: (isOutOfMemory: number) => {
      throw isOutOfMemory
        ? this.#thrown('bad_alloc')
        : crash('The program stopped itself.', 'abort() is called');
    },

    globals_overrun: () => {
      this.#first ??= { message: 'something is written past the end of a global variable' };
    },

    start_thread: () => {
      const reason = 'The program starts a thread, and this page cannot run threads.';
      throw new Stop({ kind: 'unsupported', reason }, 'a thread is started');
    },
  };

  #overflow(operator: string) {
    return (data: number, left: number, right: number) =>
      this.#record(data, () => {
        const sum = `${this.#value(data, 0, left)} ${operator} ${this.#value(data, 0, right)}`;
        return `${sum} does not fit in ${this.#typeName(data, 0)}`;
      });
  }

  #thrown(type: string | undefined, what?: string): Stop {
    const exception = type ? `the exception ${type}` : 'an exception';
    const message = `${exception} is thrown${what ? ` (${what})` : ''}`;
    if (hasWord(this.#source, 'catch')) {
      const reason = 'The program throws an exception, and this page cannot run a catch.';
      return new Stop({ kind: 'unsupported', reason }, message);
    }
    return type === 'bad_alloc'
      ? crash(`The program needed more than ${MEMORY_MB} MB of memory.`, 'the memory runs out')
      : crash('The program threw an exception, and nothing catches it.', message);
  }

  /** A fault in a loop may come a million times, so only the first is put into words. */
  #record(data: number | null, describe: () => string): void {
    this.#first ??= {
      message: describe(),
      place: data === null ? new Error() : this.#place(data),
    };
  }

  get #view(): DataView {
    return new DataView(this.#memory().buffer);
  }

  #text(address: number): string {
    const bytes = new Uint8Array(this.#memory().buffer).subarray(address, address + 1024);
    return toText(bytes).split('\0', 1).join('');
  }

  /** A fault inside a header belongs to the line that called it, which the stack tells. */
  #place(data: number): number | Error {
    const isOwn = this.#text(this.#view.getUint32(data, true)) === SOURCE;
    return isOwn ? this.#view.getUint32(data + 4, true) : new Error();
  }

  #codeAt(data: number): string {
    const line = this.#place(data);
    const text = typeof line === 'number' ? this.#source.split('\n')[line - 1] : undefined;
    return text?.slice(this.#view.getUint32(data + 8, true) - 1) ?? '';
  }

  /** After the location come the types. Each is a kind, its width and sign, and a quoted name. */
  #type(data: number, which: number): number {
    return this.#view.getUint32(data + LOCATION_BYTES + 4 * which, true);
  }

  #typeName(data: number, which: number): string {
    return /'([^']*)'\)?$/.exec(this.#text(this.#type(data, which) + 4))?.[1] ?? 'its type';
  }

  /** An integer that is wider than a pointer is passed by its address. */
  #value(data: number, which: number, handle: number): bigint {
    const info = this.#view.getUint16(this.#type(data, which) + 2, true);
    const bits = 1 << (info >> 1);
    let value = bits <= 32 ? BigInt(handle) : 0n;
    for (let word = 0; 64 * (word + 1) <= bits; word++) {
      value |= this.#view.getBigUint64(handle + 8 * word, true) << BigInt(64 * word);
    }
    return info & 1 ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
  }
}
