// The temporary files that a child process reads and writes. As on a judge, they are files and
// not pipes, because some programs seek in their input or reopen it.
import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ERROR_TEXT_BYTES, type Files } from '../../judge/runner.ts';
import { readStart, sizeOf } from './files.ts';
import { Mirror } from './mirror.ts';
import { saysFileIsMissing } from './start-failure.ts';

const USE_STANDARD_STREAMS =
  'Here it must use standard input and output: take out any freopen or open, or compile with -DONLINE_JUDGE if that skips them.';

/** For a program that reads NAME.in and writes NAME.out. */
export interface NamedFiles {
  readonly name: string;
  /** If not, a program that writes no NAME.out is judged on its standard output. */
  readonly required: boolean;
}

/** What one run is given. The paths are those in its working folder. */
export interface RunFiles {
  readonly stdio: readonly number[];
  readonly given: readonly string[];
  readonly toWrite: readonly string[];
  /** Outside that folder. A sandbox that has its own lists the files in it here, one a line. */
  readonly listing: string;
}

export class RunFolder {
  readonly #files: NamedFiles | undefined;
  readonly #input: string;
  readonly #output: string;
  readonly #listing: string;
  #stdio: number[] = [];
  #extraFiles: readonly string[] = [];

  readonly stdout: string;
  readonly stderr: string;
  /** Where the program runs. */
  readonly mirror: Mirror;

  constructor(emptyFolder: string, files?: NamedFiles) {
    const root = realpathSync(emptyFolder);
    const work = join(root, 'work');
    this.stdout = join(root, 'stdout');
    this.stderr = join(root, 'stderr');
    this.#listing = join(root, 'listing');
    this.mirror = new Mirror(work);
    this.#files = files;
    if (files === undefined) {
      this.#input = join(root, 'stdin');
      this.#output = this.stdout;
    } else {
      this.#input = join(work, `${files.name}.in`);
      this.#output = join(work, `${files.name}.out`);
    }
  }

  /** The file that is judged. */
  get output(): string {
    return this.#files?.required || existsSync(this.#output) ? this.#output : this.stdout;
  }

  /** Writes the next run's files, and deletes the last run's. */
  prepare(input: Uint8Array, extraFiles: Files, reportFile?: string): RunFiles {
    this.closeStreams();
    const reports = reportFile === undefined ? [] : [reportFile];
    this.#replaceExtraFiles(extraFiles, reports);
    // The copy of the user's own NAME.in may be read-only.
    rmSync(this.#input, { force: true });
    writeFileSync(this.#input, input);
    utimesSync(this.#input, 0, new Date());
    rmSync(this.#output, { force: true });
    this.#stdio = [
      openSync(this.#input, 'r'),
      openSync(this.stdout, 'w'),
      openSync(this.stderr, 'w'),
    ];

    const pathsOf = (names: readonly string[], named: string): string[] => [
      ...names.map((name) => join(this.mirror.path, name)),
      ...(this.#files === undefined ? [] : [named]),
    ];
    return {
      stdio: this.#stdio,
      given: pathsOf(this.#extraFiles, this.#input),
      toWrite: pathsOf(reports, this.#output),
      listing: this.#listing,
    };
  }

  /** Says so if the last run seems to have used other files than the ones that it was given. */
  fileHint(errorText: string): string | undefined {
    if (this.#files === undefined) {
      return this.#hintForStreams(errorText);
    }
    return sizeOf(this.output) === 0 ? this.#hintForFiles(this.#files.name) : undefined;
  }

  /** Of a file in the working folder, if there is one. */
  startOf(name: string): string | undefined {
    const path = join(this.mirror.path, name);
    return existsSync(path) ? readStart(path, ERROR_TEXT_BYTES).toString() : undefined;
  }

  closeStreams(): void {
    for (const descriptor of this.#stdio.splice(0)) {
      closeSync(descriptor);
    }
  }

  #replaceExtraFiles(files: Files, toBeWritten: readonly string[]): void {
    for (const name of [...this.#extraFiles, ...Object.keys(files), ...toBeWritten]) {
      rmSync(join(this.mirror.path, name), { force: true, recursive: true });
    }
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(join(this.mirror.path, name), content);
    }
    this.#extraFiles = Object.keys(files);
  }

  #written(): string[] {
    const listed = readStart(this.#listing, ERROR_TEXT_BYTES).toString().match(/.+/g) ?? [];
    return [...this.mirror.written(), ...listed].filter((name) => !this.#extraFiles.includes(name));
  }

  #hintForStreams(errorText: string): string | undefined {
    const [written] = sizeOf(this.stdout) === 0 ? this.#written() : [];
    if (written !== undefined) {
      const name = /^(\w[\w.-]*)\.out$/.exec(written)?.[1];
      const otherWay = name ? ` Or, if it reads ${name}.in, add --files ${name}` : '';
      return `The program printed nothing, and wrote the file ${written} instead. ${USE_STANDARD_STREAMS}${otherWay}`;
    }

    // Any other error, such as a syntax error, is a better reason for having read nothing.
    const mayLackFile = errorText === '' || saysFileIsMissing(errorText);
    return mayLackFile && this.#isInputUnread()
      ? `The program seems not to have read its input. One cause is opening a file. ${USE_STANDARD_STREAMS} Or, if it reads NAME.in and writes NAME.out, add --files NAME`
      : undefined;
  }

  #hintForFiles(name: string): string | undefined {
    if (existsSync(this.#output)) {
      return undefined;
    }
    const fact = `The program did not write ${name}.out, the file that is judged.`;
    const written = this.#written().find((each) => ![`${name}.in`, `${name}.out`].includes(each));
    if (written !== undefined) {
      return `${fact} It wrote ${written}.`;
    }
    return sizeOf(this.stdout) > 0
      ? `${fact} It printed to standard output. To judge that, leave out --files.`
      : fact;
  }

  /**
   * The program shares our position in the file, so reading moves it. A program that opens
   * /dev/stdin has a position of its own, but changes the file's time of last access.
   */
  #isInputUnread(): boolean {
    const [stdin] = this.#stdio;
    const { atimeMs, size } = statSync(this.#input);
    return stdin !== undefined && atimeMs === 0 && size > 0 && readFileSync(stdin).length === size;
  }
}
