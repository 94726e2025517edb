// Node's fs.
import type { Readable, Writable } from 'node:stream';
import { afterRead, type Callback } from './event-loop.ts';
import { descriptorFor, exists, type File, type OpenFile, open } from './files.ts';
import { partial } from './lacking.ts';
import { Buffer, ports } from './ports.ts';
import type { Chunk } from './printed.ts';

/** Node reads this much at a time, so a program that expects one chunk fails on a long input. */
const CHUNK_BYTES = 65536;

interface Settings {
  readonly encoding?: BufferEncoding;
  readonly flag?: string;
  readonly flags?: string;
  readonly fd?: number;
}
type Options = BufferEncoding | Settings | null;
type Bound = number | null;
type ByteRange = [
  offset?: Bound | { offset?: Bound; length?: Bound; position?: Bound },
  length?: Bound,
  position?: Bound,
];

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function settingsOf(options?: Options): Settings {
  return typeof options === 'string' ? { encoding: options } : (options ?? {});
}

function isUtf8(encoding: string): boolean {
  return /^utf-?8$/i.test(encoding);
}

function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.slice().buffer);
}

function chunkOf(data: unknown, encoding: BufferEncoding = 'utf8'): Chunk {
  if (ArrayBuffer.isView(data)) {
    return bytesOf(data);
  }
  if (typeof data !== 'string') {
    throw new TypeError(`The data must be a string or a Buffer. Received type ${typeof data}`);
  }
  return isUtf8(encoding) ? data : bytesOf(Buffer.from(data, encoding));
}

/** The part of `view` that readSync or writeSync is to use, and where in the file. */
function rangeOf(view: ArrayBufferView, ...[first, second, third]: ByteRange) {
  const { offset, length, position } =
    typeof first === 'object' && first !== null
      ? first
      : { offset: first, length: second, position: third };
  const rest = bytesOf(view).subarray(offset ?? 0);
  return { bytes: rest.subarray(0, length ?? undefined), position: position ?? -1 };
}

function readFileSync(file: File, options?: Options): Chunk {
  const { encoding } = settingsOf(options);
  const bytes = open(file).read();
  if (!encoding) {
    return bufferOf(bytes);
  }
  return isUtf8(encoding) ? decoder.decode(bytes) : bufferOf(bytes).toString(encoding);
}

function writeFileSync(file: File, data: unknown, options?: Options): void {
  const { encoding, flag = 'w' } = settingsOf(options);
  open(file, flag).write(chunkOf(data, encoding));
}

function appendFileSync(file: File, data: unknown, options?: Options): void {
  writeFileSync(file, data, { flag: 'a', ...settingsOf(options) });
}

function readSync(descriptor: number, buffer: ArrayBufferView, ...range: ByteRange): number {
  const { bytes, position } = rangeOf(buffer, ...range);
  const file = open(descriptor);
  const read =
    position < 0
      ? file.read(bytes.length)
      : file.content.subarray(position, position + bytes.length);
  bytes.set(read);
  return read.length;
}

function writeSync(descriptor: number, data: unknown, ...range: ByteRange): number {
  const chunk = ArrayBuffer.isView(data) ? rangeOf(data, ...range).bytes : chunkOf(data);
  open(descriptor).write(chunk);
  return Buffer.byteLength(chunk);
}

export function readStream(file: OpenFile, encoding?: BufferEncoding): Readable {
  const stream = new (ports.stream().Readable)({
    encoding,
    highWaterMark: CHUNK_BYTES,
    read: () =>
      afterRead(() => {
        const bytes = file.read(CHUNK_BYTES);
        stream.push(bytes.length > 0 ? bufferOf(bytes) : null);
      }),
  });
  return stream;
}

export function writeStream(file: OpenFile): Writable {
  const stream = new (ports.stream().Writable)({
    decodeStrings: false,
    write(chunk, encoding, done) {
      file.write(chunkOf(chunk, encoding));
      done();
    },
  });
  return Object.assign(stream, { close: stream.end });
}

type Action = (...values: never[]) => unknown;

/** The form whose last argument is a callback. */
function withCallback(action: Action): Callback {
  return (...values) => {
    const done = values.pop() as Callback;
    afterRead(() => {
      let result: unknown;
      try {
        result = Reflect.apply(action, undefined, values);
      } catch (error) {
        return done(error);
      }
      return done(null, result);
    });
  };
}

function withPromise(action: Action): Callback {
  return async (...values) => {
    await new Promise(afterRead);
    return Reflect.apply(action, undefined, values);
  };
}

function statSync(file: File): object {
  return partial('fs.Stats', { size: open(file).content.length });
}

export const promises = partial('fs.promises', {
  readFile: withPromise(readFileSync),
  writeFile: withPromise(writeFileSync),
  appendFile: withPromise(appendFileSync),
});

export const fs = partial('fs', {
  readFileSync,
  writeFileSync,
  appendFileSync,
  readSync,
  writeSync,
  statSync,
  fstatSync: statSync,
  existsSync: exists,
  openSync: (path: string, flags?: string) => descriptorFor(open(path, flags)),
  closeSync: () => {},
  readFile: withCallback(readFileSync),
  writeFile: withCallback(writeFileSync),
  appendFile: withCallback(appendFileSync),
  write: withCallback(writeSync),
  promises,
  createReadStream(path: string, options?: Options): Readable {
    const { fd, encoding } = settingsOf(options);
    return readStream(open(fd ?? path), encoding);
  },
  createWriteStream(path: string, options?: Options): Writable {
    const { fd, flags = 'w' } = settingsOf(options);
    return writeStream(open(fd ?? path, flags));
  },
});
