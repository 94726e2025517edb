import { closeSync, openSync, readSync, statSync } from 'node:fs';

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
