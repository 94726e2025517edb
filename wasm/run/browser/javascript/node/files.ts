// The files that a program has: the standard three, the run's own, any NAME.in, and those that it writes.
import { Buffer, bytesOf } from './buffer.ts';
import { extraFiles, host, input } from './host.ts';

/** A path or a descriptor. */
export type File = string | number;
export type Chunk = string | Uint8Array;
export type Encoding = string | { readonly encoding?: string | null } | null | undefined;

export const STDIN = '/dev/stdin';
export const STDOUT = '/dev/stdout';
export const STDERR = '/dev/stderr';
export const DESCRIPTORS = [STDIN, STDOUT, STDERR];

let position = 0;

function pathOf(file: File): string {
  return typeof file === 'number' ? (DESCRIPTORS[file] ?? String(file)) : file;
}

export function readStandardInput(length = input.length): string {
  const text = input.slice(position, position + length);
  position += text.length;
  return text;
}

export function readText(file: File): string {
  const path = pathOf(file);
  if (path === STDIN) {
    return readStandardInput();
  }
  const extra = extraFiles.get(path.replace(/^\.\//, ''));
  if (extra !== undefined) {
    return extra;
  }
  if (path.endsWith('.in')) {
    // This tells the host that the file is in use.
    host.write(path, '');
    return input;
  }
  const error = new Error(`ENOENT: no such file or directory, open '${path}'`);
  throw Object.assign(error, { code: 'ENOENT' });
}

/** Node gives bytes unless an encoding is named. */
export function encoded(text: string, options: Encoding): Chunk {
  return typeof options === 'string' || options?.encoding ? text : Buffer.from(text);
}

export function append(file: File, data: Chunk): number {
  host.write(pathOf(file), String(ArrayBuffer.isView(data) ? bytesOf(data) : data));
  return data.length;
}

export function replace(file: File, data: Chunk): void {
  host.empty(pathOf(file));
  append(file, data);
}
