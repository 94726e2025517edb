// Text as UTF-8. `escape` and `unescape` go between that and one character a byte.
import { host } from './host.ts';
import { lacking } from './lacking.ts';

type BufferContent = number | ArrayLike<number> | ArrayBufferLike;

/** Typed without its static members, since Node's `from` does not fit Uint8Array's. */
const Bytes = Uint8Array as new (source: BufferContent, ...range: unknown[]) => Uint8Array;

function checkEncoding(name: unknown): void {
  if (/^(hex|base64|ucs|utf-?16)/i.test(String(name))) {
    host.lack(`the encoding ${name}`);
  }
}

export class Buffer extends Bytes {
  static alloc = (size: number, fill: number | string = 0): Buffer => new Buffer(size).fill(fill);
  static allocUnsafe = Buffer.alloc;
  static isBuffer = (value: unknown): boolean => value instanceof Buffer;

  static byteLength(data: BufferContent | string, encoding?: string): number {
    return Buffer.from(data, encoding).length;
  }

  static concat(parts: readonly Uint8Array[], length?: number): Buffer {
    return new Buffer(parts.flatMap((part) => Array.from(part))).subarray(0, length);
  }

  static from(data: BufferContent | string, ...rest: unknown[]): Buffer {
    if (typeof data !== 'string') {
      return new Buffer(data, ...rest);
    }
    checkEncoding(rest[0]);
    const bytes = unescape(encodeURIComponent(data));
    return new Buffer(bytes.length).map((_, index) => bytes.charCodeAt(index)) as Buffer;
  }

  // It gives an array of the same class, which Uint8Array's type does not say.
  declare subarray: (start?: number, end?: number) => Buffer;

  override fill(value: number | string, start?: number, end?: number): this {
    return super.fill(typeof value === 'string' ? value.charCodeAt(0) : value, start, end);
  }

  write(text: string, ...rest: (number | string)[]): number {
    const [offset = 0, length = this.length] = rest.filter((each) => typeof each === 'number');
    const room = Math.min(length, this.length - offset);
    const bytes = Buffer.from(text, rest.at(-1)).subarray(0, room);
    this.set(bytes, offset);
    return bytes.length;
  }

  override toString(encoding?: string, start?: number, end?: number): string {
    checkEncoding(encoding);
    const bytes = Array.from(this.subarray(start, end), (byte) => String.fromCharCode(byte));
    const text = bytes.join('');
    try {
      return decodeURIComponent(escape(text));
    } catch {
      return text;
    }
  }
}

// Only a name that no Uint8Array has gets this far, so indexing stays quick.
const BUFFER_METHOD = /^(read|write|swap)[A-Z\d]|(Slice|Write)$|^(copy|equals|compare)$/;
const lackedMethods = new Proxy(Uint8Array.prototype, {
  get: (target, key, buffer) =>
    BUFFER_METHOD.test(String(key))
      ? host.lack(`Buffer.${String(key)}`)
      : Reflect.get(target, key, buffer),
});
Object.setPrototypeOf(Buffer.prototype, lackedMethods);
lacking(Buffer, 'Buffer.', ['allocUnsafeSlow', 'compare', 'copyBytesFrom', 'isEncoding']);

export class TextEncoder {
  encode = (text: unknown = ''): Uint8Array => new Uint8Array(Buffer.from(String(text)));
}
lacking(TextEncoder.prototype, 'TextEncoder.', ['encodeInto']);

export function bytesOf(view: ArrayBufferView): Buffer {
  return new Buffer(view.buffer, view.byteOffset, view.byteLength);
}
