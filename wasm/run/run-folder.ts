// The temporary files that a child process reads and writes. As on a judge, they are files and
// not pipes, because some programs seek in their input or reopen it.
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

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

/** The links keep relative paths working, while the user's own `except` files stay untouched. */
function linkCurrentFolderInto(folder: string, except: readonly string[]): void {
  mkdirSync(folder);
  for (const entry of readdirSync('.')) {
    if (!except.includes(entry)) {
      symlinkSync(resolve(entry), join(folder, entry));
    }
  }
}

export class RunFolder {
  readonly #root = mkdtempSync(join(tmpdir(), 'jumpboard-'));
  readonly stdout = join(this.#root, 'stdout');
  readonly stderr = join(this.#root, 'stderr');
  readonly input: string;
  /** The file that is judged. */
  readonly output: string;
  /** Where the program must run, if not in the current folder. */
  readonly cwd: string | undefined;

  /** `fileName` is NAME, for a program that reads NAME.in and writes NAME.out. */
  constructor(fileName?: string) {
    if (fileName === undefined) {
      this.input = join(this.#root, 'stdin');
      this.output = this.stdout;
      return;
    }
    this.cwd = join(this.#root, 'work');
    this.input = join(this.cwd, `${fileName}.in`);
    this.output = join(this.cwd, `${fileName}.out`);
    linkCurrentFolderInto(this.cwd, [`${fileName}.in`, `${fileName}.out`]);
  }

  /** Writes the next input, and deletes the last run's output. */
  prepare(input: Uint8Array): void {
    writeFileSync(this.input, input);
    rmSync(this.output, { force: true });
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }
}
