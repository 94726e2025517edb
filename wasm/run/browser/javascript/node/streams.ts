// Streams over the files. All of a file arrives as one chunk.
import { Emitter } from './emitter.ts';
import { append, type Chunk, DESCRIPTORS, type Encoding, encoded, readText } from './files.ts';
import { partial } from './lacking.ts';
import { type Callback, later } from './timers.ts';

export interface ReadStream {
  readonly path: string;
}

export interface WriteStream {
  write(data?: Chunk, ...rest: unknown[]): boolean;
}

export function readStream(path: string, options?: Encoding): ReadStream {
  let encoding = options;
  let isRead = false;

  function read(): Chunk | null {
    const text = isRead ? '' : readText(path);
    isRead = true;
    return text === '' ? null : encoded(text, encoding);
  }

  const stream: Emitter & ReadStream = Object.assign(new Emitter(), {
    fd: 0,
    path,
    isTTY: undefined,
    read,
    resume: () => stream,
    pause: () => stream,
    setEncoding(name: string) {
      encoding = name;
      return stream;
    },
    async *[Symbol.asyncIterator]() {
      yield* [read()].filter((chunk) => chunk !== null);
    },
  });

  later(() => {
    stream.emit('readable');
    const chunk = stream.listeners.data ? read() : null;
    if (chunk !== null) {
      stream.emit('data', chunk);
    }
    stream.emit('end');
    stream.emit('close');
  });
  return partial('stream', stream);
}

export function writeStream(path: string): WriteStream {
  function write(data: Chunk = '', ...rest: unknown[]): boolean {
    append(path, data);
    const done = rest.find((value): value is Callback => typeof value === 'function');
    if (done !== undefined) {
      later(done);
    }
    return true;
  }

  function end(data?: Chunk | Callback, done?: Callback): boolean {
    return typeof data === 'function' ? write('', data) : write(data, done);
  }

  const fd = DESCRIPTORS.indexOf(path);
  return partial('stream', { fd, isTTY: undefined, write, end, close: end });
}
