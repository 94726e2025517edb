// Node's fs.
import { type Buffer, bytesOf } from './buffer.ts';
import {
  append,
  type Chunk,
  DESCRIPTORS,
  type Encoding,
  encoded,
  type File,
  readStandardInput,
  readText,
  replace,
} from './files.ts';
import { extraFiles } from './host.ts';
import { readStream, writeStream } from './streams.ts';
import { type Callback, later } from './timers.ts';

type Bound = number | null;
type ByteRange = [start?: Bound | { offset?: Bound; length?: Bound }, count?: Bound];

/** The part of `view` that readSync or writeSync is to use. */
function rangeOf(view: Uint8Array, ...[start, count]: ByteRange): Buffer {
  const { offset, length } =
    typeof start === 'object' && start !== null ? start : { offset: start, length: count };
  return bytesOf(view)
    .subarray(offset ?? 0)
    .subarray(0, length ?? undefined);
}

function readFileSync(file: File, options?: Encoding): Chunk {
  return encoded(readText(file), options);
}

function readFile(file: File, ...rest: [Callback] | [Encoding, Callback]): void {
  const [options, done] = rest.length === 1 ? [undefined, ...rest] : rest;
  later(done, 0, null, readFileSync(file, options));
}

function readSync(_descriptor: number, buffer: Uint8Array, ...range: ByteRange): number {
  const target = rangeOf(buffer, ...range);
  return target.write(readStandardInput(target.length));
}

function writeSync(file: File, data: Chunk, ...range: ByteRange): number {
  return append(file, typeof data === 'string' ? data : rangeOf(data, ...range));
}

export const fs = {
  readFileSync,
  readFile,
  readSync,
  existsSync: (path: string): boolean =>
    DESCRIPTORS.includes(path) || extraFiles.has(path) || path.endsWith('.in'),
  writeFileSync: replace,
  appendFileSync: append,
  writeSync,
  createReadStream: readStream,
  createWriteStream: writeStream,
};
