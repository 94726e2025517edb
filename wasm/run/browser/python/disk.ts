// The files of one run, in Emscripten's file system. As on a judge, the streams are files too.
import { ERROR_TEXT_BYTES, type Files, MAX_OUTPUT_BYTES } from '../../../judge/runner.ts';
import { judgedFile } from '../runtime.ts';

interface Stream {
  readonly path: string;
  readonly position: number;
}

/** The part of Emscripten's `FS` that is used here. */
export interface FileSystem {
  readonly streams: readonly (Stream | null)[];
  readonly filesystems: { readonly MEMFS: unknown };
  open(path: unknown, flags: string | number, mode?: number): Stream;
  write(stream: Stream, bytes: Uint8Array, start: number, length: number, at?: number): number;
  close(stream: Stream): void;
  mount(type: unknown, options: object, path: string): void;
  unmount(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  writeFile(path: string, content: Uint8Array): void;
  analyzePath(path: string): { readonly exists: boolean };
}

const FOLDER = '/tmp';
const STDIN = `${FOLDER}/.stdin`;
const STDOUT = `${FOLDER}/.stdout`;
const STDERR = `${FOLDER}/.stderr`;
const REPORT = '/dev/report';
const O_CREAT = 0o100;

/** Thrown through the interpreter, which has no way to catch it. */
export class Halt {
  /** The harness's report, or null if the program has written too much. */
  readonly report: string | null;

  constructor(report: string | null) {
    this.report = report;
  }
}

export class Disk {
  readonly #fs: FileSystem;
  #written = 0;
  #extraFiles: readonly string[] = [];

  constructor(fs: FileSystem) {
    this.#fs = fs;
    fs.writeFile(REPORT, new Uint8Array());
    fs.mount(fs.filesystems.MEMFS, {}, FOLDER);
    for (const [name, target] of Object.entries({ stdin: STDIN, stdout: STDOUT, stderr: STDERR })) {
      fs.unlink(`/dev/${name}`);
      fs.symlink(target, `/dev/${name}`);
    }
    this.#supplyNamedInput();
    this.#watchWrites();
  }

  /** Leaves a folder with only `extraFiles`, and no open file but the three standard streams. */
  reset(input: Uint8Array, extraFiles: Files = {}): void {
    const fs = this.#fs;
    for (const stream of fs.streams.filter((stream) => stream !== null)) {
      fs.close(stream);
    }
    fs.chdir('/');
    fs.unmount(FOLDER);
    fs.mount(fs.filesystems.MEMFS, {}, FOLDER);
    fs.chdir(FOLDER);

    // These files do not count against the limit on output.
    this.#written = Number.NEGATIVE_INFINITY;
    for (const [name, content] of Object.entries({ ...extraFiles, [STDIN]: input })) {
      fs.writeFile(name, content);
    }
    this.#written = 0;
    this.#extraFiles = Object.keys(extraFiles);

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
        throw new Halt(new TextDecoder().decode(bytes.slice(start, start + length)));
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
        throw new Halt(null);
      }
      return write(stream, bytes, start, length, at);
    };
  }
}
