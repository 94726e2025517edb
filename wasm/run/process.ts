// Runs a program as a child process, within limits, and leaves no process or file behind.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Ending, Run, Runner } from '../api/hunt/runner.ts';
import { RunFolder, readStart, sizeOf } from './run-folder.ts';
import { reasonOf } from './system-error.ts';

/** Over ten times the longest right answer to any generated input. */
const MAX_OUTPUT_BYTES = 8 * 1024 * 1024;
/** Debug prints are not judged, so this limit only keeps them from filling the disk. */
const MAX_DEBUG_BYTES = 64 * MAX_OUTPUT_BYTES;
const ERROR_TEXT_BYTES = 4096;
const POLL_MS = 10;

function endingOf({ exitCode, signalCode }: ChildProcess): Ending {
  if (exitCode === 0) {
    return { kind: 'normal' };
  }
  const how = signalCode ? `was ended by ${signalCode}` : `exited with status ${exitCode}`;
  return { kind: 'crash', reason: `The program ${how}.` };
}

export class ProcessRunner implements Runner {
  readonly #command: readonly string[];
  readonly #folder: RunFolder;
  #child: ChildProcess | undefined;

  /** `fileName` is NAME, for a program that reads NAME.in and writes NAME.out. */
  constructor(command: readonly string[], fileName?: string) {
    this.#command = command;
    this.#folder = new RunFolder(fileName);
  }

  async run(input: Uint8Array, timeLimit: number): Promise<Run> {
    this.#folder.prepare(input);
    const ending = await this.#execute(timeLimit);
    return {
      output: readStart(this.#folder.output, MAX_OUTPUT_BYTES),
      errorText: readStart(this.#folder.stderr, ERROR_TEXT_BYTES).toString(),
      ending,
    };
  }

  /** Also ends whatever the program has started. Safe to call from an exit handler. */
  close(): void {
    this.#killProcessGroup();
    this.#folder.remove();
  }

  async #execute(timeLimit: number): Promise<Ending> {
    const child = await this.#start();
    const deadline = performance.now() + 1000 * timeLimit;

    let exceeded: Ending | undefined;
    const poll = setInterval(() => {
      exceeded ??= this.#exceededLimit(deadline, timeLimit);
      if (exceeded !== undefined) {
        this.#killProcessGroup();
      }
    }, POLL_MS);

    try {
      await once(child, 'exit');
      return exceeded ?? endingOf(child);
    } finally {
      clearInterval(poll);
      this.#killProcessGroup();
      this.#child = undefined;
    }
  }

  async #start(): Promise<ChildProcess> {
    const { input, stdout, stderr, cwd } = this.#folder;
    // In a temporary working folder, "../" would lead somewhere else.
    const [program = '', ...args] = this.#command.map((word) =>
      cwd !== undefined && word.startsWith('../') ? resolve(word) : word,
    );
    const stdio = [openSync(input, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')];

    try {
      // A detached child leads its own process group, which can be killed as a whole.
      this.#child = spawn(program, args, { stdio, cwd, detached: true });
      await once(this.#child, 'spawn');
      return this.#child;
    } catch (error) {
      throw new Error(`cannot start ${this.#command[0]}: ${reasonOf(error)}`);
    } finally {
      for (const descriptor of stdio) {
        closeSync(descriptor);
      }
    }
  }

  #exceededLimit(deadline: number, timeLimit: number): Ending | undefined {
    const { output, stdout, stderr } = this.#folder;
    const debugBytes = Math.max(sizeOf(stdout), sizeOf(stderr));
    if (sizeOf(output) > MAX_OUTPUT_BYTES || debugBytes > MAX_DEBUG_BYTES) {
      return { kind: 'output limit', reason: 'The program kept printing, and was stopped.' };
    }
    if (performance.now() > deadline) {
      return { kind: 'time-out', reason: `The program was still running after ${timeLimit} s.` };
    }
    return undefined;
  }

  #killProcessGroup(): void {
    if (this.#child?.pid === undefined) {
      return;
    }
    try {
      process.kill(-this.#child.pid, 'SIGKILL');
    } catch {
      // Either the group is gone already, or this is Windows, which has no groups.
      this.#child.kill('SIGKILL');
    }
  }
}
