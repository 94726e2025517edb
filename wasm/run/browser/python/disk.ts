// The files of one run, in Emscripten's file system. As on a judge, the streams are files too.
import { folderOf } from '../../../judge/program-files.ts';
import {
  ERROR_TEXT_BYTES,
  type Files,
  MAX_OUTPUT_BYTES,
  OUTPUT_LIMIT,
} from '../../../judge/runner.ts';
import { judgedFile, type RunEnd } from '../runtime.ts';

interface Stream {
  readonly path: string;
  readonly position: number;
}

/** The part of Emscripten's `FS` that is used here. */
export interface FileSystem {
  root: unknown;
  nameTable: unknown[];
  readonly streams: readonly (Stream | null)[];
  readonly filesystems: { readonly MEMFS: unknown };
  open(path: unknown, flags: string | number, mode?: number): Stream;
  write(stream: Stream, bytes: Uint8Array, start: number, length: number, at?: number): number;
  close(stream: Stream): void;
  mount(type: unknown, options: object, path: string): void;
  createSpecialDirectories(): void;
  mkdir(path: string): void;
  mkdirTree(path: string): void;
  mkdev(path: string, device: number): void;
  stat(path: string): { readonly rdev: number };
  chdir(path: string): void;
  symlink(target: string, path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  writeFile(path: string, content: Uint8Array): void;
  analyzePath(path: string): { readonly exists: boolean };
}

const FOLDER = '/tmp';
const STDIN = '/dev/stdin';
const STDOUT = '/dev/stdout';
const STDERR = '/dev/stderr';
const REPORT = '/dev/report';
const LIBRARY = '/lib/python314.zip';
const DEVICES = ['/dev/null', '/dev/random', '/dev/urandom'];
const O_CREAT = 0o100;

/** Thrown through the interpreter, which has no way to catch it. */
export class Halt {
  readonly end: RunEnd;

  constructor(end: RunEnd) {
    this.end = end;
  }
}

/** Gives false if it wants no more such reports. The writer then sees that nothing was written. */
export type Listener = (text: string) => boolean;

export class Disk {
  readonly #fs: FileSystem;
  readonly #library: Uint8Array;
  readonly #devices: ReadonlyMap<string, number>;
  #written = 0;
  #extraFiles: readonly string[] = [];
  #onReport: Listener = () => true;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    this.#library = fs.readFile(LIBRARY);
    this.#devices = new Map(DEVICES.map((path) => [path, fs.stat(path).rdev]));
    this.#supplyNamedInput();
    this.#watchWrites();
  }

  /** Makes the whole file system anew, with no open file but the three standard streams. */
  reset(input: Uint8Array, extraFiles: Files, onReport: Listener): void {
    const fs = this.#fs;
    for (const stream of fs.streams.filter((stream) => stream !== null)) {
      fs.close(stream);
    }
    fs.root = null;
    fs.nameTable.fill(undefined);
    fs.mount(fs.filesystems.MEMFS, {}, '/');
    for (const folder of ['/dev', '/lib', FOLDER]) {
      fs.mkdir(folder);
    }
    fs.chdir(FOLDER);
    fs.createSpecialDirectories();
    for (const [path, device] of this.#devices) {
      fs.mkdev(path, device);
    }

    // These files do not count against the limit on output.
    this.#written = Number.NEGATIVE_INFINITY;
    for (const name of Object.keys(extraFiles)) {
      fs.mkdirTree(`${FOLDER}/${folderOf(name)}`);
    }
    const files = { ...extraFiles, [STDIN]: input, [LIBRARY]: this.#library };
    for (const [name, content] of Object.entries(files)) {
      fs.writeFile(name, content);
    }
    this.#written = 0;
    this.#extraFiles = Object.keys(extraFiles);
    this.#onReport = onReport;

    fs.close(fs.open(REPORT, 'w'));
    fs.open(STDIN, 'r');
    fs.open(STDOUT, 'a');
    fs.open(STDERR, 'a');
  }

  printed(): { output: Uint8Array; errorText: string } {
    const fs = this.#fs;
    const printed = fs.readFile(STDOUT);
    const own = fs.readdir(FOLDER).filter((name) => !this.#extraFiles.includes(name));
    const named = judgedFile(own, printed.length > 0);
    return {
      output: named === undefined ? printed : fs.readFile(`${FOLDER}/${named}`),
      errorText: new TextDecoder().decode(fs.readFile(STDERR).subarray(0, ERROR_TEXT_BYTES)),
    };
  }

  contentOf(name: string): Uint8Array | undefined {
    const path = `${FOLDER}/${name}`;
    return this.#fs.analyzePath(path).exists ? this.#fs.readFile(path) : undefined;
  }

  #supplyNamedInput(): void {
    const fs = this.#fs;
    const open = fs.open;
    fs.open = (path, flags, mode) => {
      const isInput = typeof path === 'string' && path.endsWith('.in');
      const creates = (Number(flags) & O_CREAT) !== 0;
      if (isInput && !creates && !fs.analyzePath(path).exists) {
        fs.symlink(STDIN, path);
      }
      return open(path, flags, mode);
    };
  }

  #watchWrites(): void {
    const fs = this.#fs;
    const write = fs.write;
    fs.write = (stream, bytes, start, length, at) => {
      if (stream.path === REPORT) {
        const text = new TextDecoder().decode(bytes.slice(start, start + length));
        return this.#onReport(text) ? length : 0;
      }
      // Debug prints are not judged, so those past the start are dropped without blame.
      if (stream.path === STDERR) {
        if (stream.position < ERROR_TEXT_BYTES) {
          write(stream, bytes, start, Math.min(length, ERROR_TEXT_BYTES), at);
        }
        return length;
      }
      this.#written += length;
      if (Math.max(this.#written, at ?? stream.position) > MAX_OUTPUT_BYTES) {
        throw new Halt({ ending: OUTPUT_LIMIT });
      }
      return write(stream, bytes, start, length, at);
    };
  }
}
