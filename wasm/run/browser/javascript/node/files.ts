// The files that a program has: the standard three, the run's own, any NAME.in, and those that it writes.
import { OUTPUT_LIMIT } from '../../../../judge/runner.ts';
import { inWorkingFolder } from '../../runtime.ts';
import { end, job, printed } from './host.ts';
import { type Chunk, STDERR, STDIN, STDOUT } from './printed.ts';

/** A path or a descriptor. */
export type File = string | number;

const NO_BYTES = new Uint8Array();

/** How much of the input the program has been given. The lines are readline's, if it uses that. */
export const taken: { bytes: number; lines?: number } = { bytes: 0 };

export class OpenFile {
  position = 0;

  constructor(readonly path: string) {}

  get content(): Uint8Array {
    return contentOf(this.path) ?? NO_BYTES;
  }

  read(length = Number.POSITIVE_INFINITY): Uint8Array {
    const bytes = this.content.subarray(this.position, this.position + length);
    this.position += bytes.length;
    taken.bytes = isInput(this.path) ? this.position : taken.bytes;
    return bytes;
  }

  write(chunk: Chunk): void {
    printed.write(this.path, chunk);
    if (printed.isTooLong) {
      end({ ending: OUTPUT_LIMIT });
    }
  }
}

const descriptors = [STDIN, STDOUT, STDERR].map((path) => new OpenFile(path));

function normalised(path: string): string {
  const [, descriptor] = /^\/(?:dev|proc\/self)\/fd\/(\d)$/.exec(path) ?? [];
  return descriptors[Number(descriptor)]?.path ?? inWorkingFolder(path);
}

function givenFile(path: string): Uint8Array | undefined {
  return Object.hasOwn(job.files, path) ? job.files[path] : undefined;
}

function isInput(path: string): boolean {
  return path === STDIN || (path.endsWith('.in') && givenFile(path) === undefined);
}

function contentOf(path: string): Uint8Array | undefined {
  return isInput(path) ? job.input : (printed.read(path) ?? givenFile(path));
}

export function exists(path: string): boolean {
  return contentOf(normalised(path)) !== undefined;
}

function systemError(code: string, words: string): never {
  throw Object.assign(new Error(`${code}: ${words}`), { code });
}

export function open(file: File, flags = 'r'): OpenFile {
  if (typeof file === 'number') {
    return descriptors[file] ?? systemError('EBADF', 'bad file descriptor');
  }

  const path = normalised(String(file));
  const standard = descriptors.slice(0, 3).find((each) => each.path === path);
  if (standard !== undefined) {
    return standard;
  }
  if (flags.startsWith('w')) {
    printed.empty(path);
  } else if (isInput(path)) {
    // Whether NAME.in is in use decides which output is judged.
    printed.write(path, '');
  } else if (flags.startsWith('r') && !exists(path)) {
    systemError('ENOENT', `no such file or directory, open '${file}'`);
  }
  return new OpenFile(path);
}

export function descriptorFor(file: OpenFile): number {
  return descriptors.push(file) - 1;
}
