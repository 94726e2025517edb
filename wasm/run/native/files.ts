import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

/** A missing file has size 0. */
export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

export function readStart(path: string, maxBytes: number): Buffer {
  const buffer = Buffer.alloc(Math.min(maxBytes, sizeOf(path)));
  if (buffer.length > 0) {
    const descriptor = openSync(path, 'r');
    readSync(descriptor, buffer);
    closeSync(descriptor);
  }
  return buffer;
}

/** "no such file or directory", without the code and the call that Node puts around it. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
