// Runs the user's program on one input at a time, within limits, and leaves nothing behind.
import { type ChildProcess, spawn } from 'node:child_process';
import {
  closeSync,
  fstatSync,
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
import { usageError } from '../exit.ts';
import { reasonOf } from '../files.ts';

/** Over ten times the longest right answer to any generated input. */
const MOST_OUTPUT_BYTES = 8 * 1024 * 1024;
const POLL_MS = 10;

export interface RunnerOptions {
  readonly command: readonly string[];
  /** In seconds. */
  readonly timeLimit: number;
  /** NAME, for a program that reads NAME.in and writes NAME.out. */
  readonly files?: string;
}

export interface Run {
  readonly output: Uint8Array;
  readonly errorText: string;
  /** Absent if the program ended by itself, with status 0. */
  readonly mishap?: {
    readonly kind: 'crash' | 'time-out' | 'output limit';
    readonly reason: string;
  };
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

function readStart(path: string, most: number): Buffer {
  const buffer = Buffer.alloc(Math.min(most, sizeOf(path)));
  if (buffer.length > 0) {
    const file = openSync(path, 'r');
    readSync(file, buffer);
    closeSync(file);
  }
  return buffer;
}

export class Runner {
  readonly #options: RunnerOptions;
  readonly #scratch = mkdtempSync(join(tmpdir(), 'jumpboard-'));
  #child: ChildProcess | undefined;

  constructor(options: RunnerOptions) {
    this.#options = options;
    if (options.files !== undefined) {
      this.#mirrorFolder(options.files);
    }
  }

  /** Also ends whatever the program has started. Safe to call from an exit handler. */
  close(): void {
    this.#killGroup();
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  /** `shorterLimit` can only lower the time limit. */
  async run(input: Uint8Array, shorterLimit = Number.POSITIVE_INFINITY): Promise<Run> {
    const { files } = this.#options;
    // Files rather than pipes, as on a judge: some programs seek in their input or reopen it.
    const inputPath = files ? join(this.#workFolder, `${files}.in`) : join(this.#scratch, 'stdin');
    const stdoutPath = join(this.#scratch, 'stdout');
    const stderrPath = join(this.#scratch, 'stderr');
    const outputPath = files ? join(this.#workFolder, `${files}.out`) : stdoutPath;
    writeFileSync(inputPath, input);
    rmSync(outputPath, { force: true });

    const stdio = [openSync(inputPath, 'r'), openSync(stdoutPath, 'w'), openSync(stderrPath, 'w')];
    try {
      const mishap = await this.#execute(
        stdio,
        outputPath,
        Math.min(shorterLimit, this.#options.timeLimit),
      );
      return {
        output: readStart(outputPath, MOST_OUTPUT_BYTES),
        errorText: readStart(stderrPath, 4096).toString(),
        mishap,
      };
    } finally {
      for (const file of stdio) {
        closeSync(file);
      }
    }
  }

  get #workFolder(): string {
    return join(this.#scratch, 'work');
  }

  /** Links to the user's files let relative paths work, and their own NAME.in stays untouched. */
  #mirrorFolder(name: string): void {
    mkdirSync(this.#workFolder);
    for (const entry of readdirSync('.')) {
      if (entry !== `${name}.in` && entry !== `${name}.out`) {
        symlinkSync(resolve(entry), join(this.#workFolder, entry));
      }
    }
  }

  #execute(stdio: number[], outputPath: string, timeLimit: number): Promise<Run['mishap']> {
    const { command, files } = this.#options;
    const [program = '', ...args] = command.map((word) =>
      files && word.startsWith('../') ? resolve(word) : word,
    );
    const cannotStart = (error: unknown): Error =>
      usageError(`cannot start ${command[0]}: ${reasonOf(error)}`);

    return new Promise((done, fail) => {
      try {
        // Detached, it leads a process group of its own, which can be ended as a whole.
        this.#child = spawn(program, args, {
          stdio,
          detached: true,
          cwd: files && this.#workFolder,
        });
      } catch (error) {
        fail(cannotStart(error));
        return;
      }

      let stopped: Run['mishap'];
      const deadline = performance.now() + 1000 * timeLimit;
      const watch = setInterval(() => {
        // Debugging text is no answer, so it is allowed far more room than the output.
        const chatter = stdio
          .slice(1)
          .some((file) => fstatSync(file).size > 64 * MOST_OUTPUT_BYTES);
        if (chatter || sizeOf(outputPath) > MOST_OUTPUT_BYTES) {
          stopped ??= {
            kind: 'output limit',
            reason: 'The program kept printing, and was stopped.',
          };
        } else if (performance.now() > deadline) {
          stopped ??= {
            kind: 'time-out',
            reason: `The program was still running after ${timeLimit} s.`,
          };
        }
        if (stopped) {
          this.#killGroup();
        }
      }, POLL_MS);

      this.#child.on('error', (error) => {
        clearInterval(watch);
        fail(cannotStart(error));
      });
      this.#child.on('exit', (status, signal) => {
        clearInterval(watch);
        this.#killGroup();
        this.#child = undefined;
        const ending = signal ? `was ended by ${signal}` : `exited with status ${status}`;
        done(
          stopped ??
            (status === 0 ? undefined : { kind: 'crash', reason: `The program ${ending}.` }),
        );
      });
    });
  }

  #killGroup(): void {
    try {
      if (this.#child?.pid !== undefined) {
        process.kill(-this.#child.pid, 'SIGKILL');
      }
    } catch {
      // Either the group is gone already, or this is Windows, which has no groups.
      this.#child?.kill('SIGKILL');
    }
  }
}
