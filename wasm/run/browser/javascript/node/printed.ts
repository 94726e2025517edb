// What a run has written.
import { ERROR_TEXT_BYTES, MAX_OUTPUT_BYTES } from '../../../../judge/runner.ts';
import { judgedFile } from '../../runtime.ts';

export type Chunk = string | Uint8Array;

export const STDIN = '/dev/stdin';
export const STDOUT = '/dev/stdout';
export const STDERR = '/dev/stderr';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

class GrowingFile {
  #bytes = new Uint8Array(1024);
  length = 0;

  get content(): Uint8Array {
    return this.#bytes.slice(0, this.length);
  }

  append(chunk: Chunk): void {
    // No unit of a string takes more than three bytes.
    const needed = this.length + 3 * chunk.length;
    if (needed > this.#bytes.length) {
      const larger = new Uint8Array(2 * needed);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }

    if (typeof chunk === 'string') {
      this.length += encoder.encodeInto(chunk, this.#bytes.subarray(this.length)).written;
    } else {
      this.#bytes.set(chunk, this.length);
      this.length += chunk.length;
    }
  }
}

export class Printed {
  readonly #files = new Map<string, GrowingFile>();
  readonly #errors = new GrowingFile();
  #length = 0;

  /** Of all that it has written, but for standard error. */
  get length(): number {
    return this.#length;
  }

  get isTooLong(): boolean {
    return this.#length > MAX_OUTPUT_BYTES;
  }

  get output(): Uint8Array {
    const judged = judgedFile([...this.#files.keys()], this.#files.has(STDOUT)) ?? STDOUT;
    return this.read(judged)?.subarray(0, MAX_OUTPUT_BYTES) ?? new Uint8Array();
  }

  get errorText(): string {
    return decoder.decode(this.#errors.content.subarray(0, ERROR_TEXT_BYTES));
  }

  read(path: string): Uint8Array | undefined {
    return this.#files.get(path)?.content;
  }

  write(path: string, chunk: Chunk): void {
    if (path === STDERR) {
      this.#errors.append(chunk.slice(0, Math.max(0, ERROR_TEXT_BYTES - this.#errors.length)));
      return;
    }
    const file = this.#files.get(path) ?? new GrowingFile();
    this.#files.set(path, file);
    const before = file.length;
    file.append(chunk.length > MAX_OUTPUT_BYTES ? chunk.slice(0, MAX_OUTPUT_BYTES + 1) : chunk);
    this.#length += file.length - before;
  }

  empty(path: string): void {
    if (!path.startsWith('/dev/')) {
      this.#files.set(path, new GrowingFile());
    }
  }
}
