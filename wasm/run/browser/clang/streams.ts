// One run's standard streams and folder. Any NAME.in holds the input, and NAME.out is judged.
import { toText } from '../../../api/bytes.ts';
import {
  ERROR_TEXT_BYTES,
  type Files,
  MAX_OUTPUT_BYTES,
  OUTPUT_LIMIT,
} from '../../../judge/runner.ts';
import { inWorkingFolder, judgedFile } from '../runtime.ts';
import { Stop } from './stop.ts';

/** For all streams and files together, so that a program may print much more to debug itself. */
const MAX_WRITTEN_BYTES = 8 * MAX_OUTPUT_BYTES;
const MAX_OPENED = 1000;

export class Sink {
  readonly #count: (bytes: number) => void;
  readonly #limit: number;
  #buffer = new Uint8Array(64);
  #size = 0;

  constructor(count: (bytes: number) => void, limit: number) {
    this.#count = count;
    this.#limit = limit;
  }

  get size(): number {
    return this.#size;
  }

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.#size);
  }

  write(data: Uint8Array): void {
    const size = this.#size + data.length;
    if (size > this.#limit) {
      throw tooMuchOutput();
    }
    this.#count(data.length);
    if (size > this.#buffer.length) {
      const grown = new Uint8Array(2 * size);
      grown.set(this.bytes);
      this.#buffer = grown;
    }
    this.#buffer.set(data, this.#size);
    this.#size = size;
  }
}

export interface Source {
  readonly bytes: Uint8Array;
  position: number;
}

export type OpenFile = Source | Sink;

function reader(bytes: Uint8Array): Source {
  return { bytes, position: 0 };
}

function tooMuchOutput(): Stop {
  return new Stop(OUTPUT_LIMIT, 'the program was still printing here');
}

export class Streams {
  readonly #input: Uint8Array;
  readonly #extraFiles: ReadonlyMap<string, Uint8Array>;
  readonly #stdout = this.#sink(MAX_OUTPUT_BYTES);
  readonly #stderr = this.#sink(MAX_WRITTEN_BYTES);
  readonly #written = new Map<string, Sink>();
  readonly #read = new Set<string>();
  readonly #inputReaders: Source[] = [];
  #missing: string | undefined;
  #writtenBytes = 0;
  #opened = 0;

  /** By number, from the three standard streams. */
  readonly descriptors: (OpenFile | undefined)[];

  constructor(input: Uint8Array, extraFiles: Files) {
    this.#input = input;
    this.#extraFiles = new Map(Object.entries(extraFiles));
    this.descriptors = [this.#inputReader(), this.#stdout, this.#stderr];
  }

  get output(): Uint8Array {
    const written = [...this.#written].filter(([, sink]) => sink.bytes.length > 0);
    const names = [...this.#read, ...written.map(([name]) => name)];
    const judged = judgedFile(names, this.#stdout.bytes.length > 0);
    return (this.#written.get(judged ?? '') ?? this.#stdout).bytes.slice();
  }

  /** In bytes, so far. */
  get inputTaken(): number {
    return Math.max(...this.#inputReaders.map(({ position }) => position));
  }

  get outputGiven(): number {
    for (const [name, { size }] of this.#written) {
      if (size > 0 && name.endsWith('.out')) {
        return size;
      }
    }
    return this.#stdout.size;
  }

  get errorText(): string {
    return toText(this.#stderr.bytes.subarray(0, ERROR_TEXT_BYTES));
  }

  get hint(): string | undefined {
    const advice = 'Use standard input and output, or put the freopen inside #ifndef ONLINE_JUDGE.';
    if (this.#missing !== undefined) {
      return `The program tried to read ${this.#missing}, and there is no such file. ${advice}`;
    }
    const stray = [...this.#written.keys()].find((name) => !name.endsWith('.out'));
    return stray !== undefined && this.output.length === 0
      ? `The program printed nothing, and opened the file ${stray} for writing. ${advice}`
      : undefined;
  }

  /** Of a file that the run was given, or has written. */
  contentOf(path: string): Uint8Array | undefined {
    const name = inWorkingFolder(path);
    return this.#written.get(name)?.bytes ?? this.#extraFiles.get(name);
  }

  open(path: string, forWriting: boolean): OpenFile | null {
    const name = inWorkingFolder(path).replace(/^\//, '');
    if (++this.#opened > MAX_OPENED) {
      return null;
    }
    if (name === 'dev/stdout' || name === 'dev/stderr') {
      return name === 'dev/stdout' ? this.#stdout : this.#stderr;
    }
    if (forWriting) {
      const sink = this.#written.get(name) ?? this.#sink(MAX_OUTPUT_BYTES);
      this.#written.set(name, sink);
      return sink;
    }
    const content = this.contentOf(name);
    if (content !== undefined) {
      return reader(content);
    }
    if (!/\.in$|^dev\/stdin$/.test(name)) {
      this.#missing ??= name;
      return null;
    }
    this.#read.add(name);
    return this.#inputReader();
  }

  #inputReader(): Source {
    const source = reader(this.#input);
    this.#inputReaders.push(source);
    return source;
  }

  #sink(limit: number): Sink {
    return new Sink((bytes) => {
      this.#writtenBytes += bytes;
      if (this.#writtenBytes > MAX_WRITTEN_BYTES) {
        throw tooMuchOutput();
      }
    }, limit);
  }
}
