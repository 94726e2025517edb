// What one run of a JavaScript program has written.
import { ERROR_TEXT_BYTES, MAX_OUTPUT_BYTES } from '../../../judge/runner.ts';
import { judgedFile } from '../runtime.ts';

export class Printed {
  readonly #files = new Map<string, string>();
  #length = 0;
  errorText = '';

  get isTooLong(): boolean {
    return this.#length > MAX_OUTPUT_BYTES;
  }

  get output(): Uint8Array {
    const judged =
      judgedFile([...this.#files.keys()], this.#files.has('/dev/stdout')) ?? '/dev/stdout';
    return new TextEncoder().encode(this.#files.get(judged)?.slice(0, MAX_OUTPUT_BYTES));
  }

  write(path: string, text: string): void {
    if (path === '/dev/stderr') {
      this.errorText += text.slice(0, ERROR_TEXT_BYTES - this.errorText.length);
    } else if (!this.isTooLong) {
      this.#length += text.length;
      this.#files.set(path, (this.#files.get(path) ?? '') + text);
    }
  }

  empty(path: string): void {
    if (!path.startsWith('/dev/')) {
      this.#files.delete(path);
    }
  }
}
