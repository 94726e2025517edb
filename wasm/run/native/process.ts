// Runs a program as a child process, within limits, and leaves no process or file behind.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { sep } from 'node:path';
import {
  type Ending,
  ERROR_TEXT_BYTES,
  type Executable,
  MAX_OUTPUT_BYTES,
  OUTPUT_LIMIT,
  type Run,
  type RunOptions,
} from '../../judge/runner.ts';
import { Cleanup } from './cleanup.ts';
import { endingOf } from './ending.ts';
import { readStart, sizeOf } from './files.ts';
import { HAS_PROCESS_GROUPS, killTree } from './kill-tree.ts';
import { type NamedFiles, type RunFiles, RunFolder } from './run-folder.ts';
import type { Confinement } from './sandbox/confinement.ts';
import { environmentFor, POLL_MS } from './sandbox/sandbox.ts';
import {
  leftOutHint,
  lineEndFault,
  missingFileHint,
  namesakeHint,
  startFault,
} from './start-failure.ts';

/** Debug prints are not judged, so this limit only keeps them from filling the disk. */
const MAX_DEBUG_BYTES = 64 * MAX_OUTPUT_BYTES;

interface ProgramSetup {
  readonly namedFiles?: NamedFiles;
  /** For a program that was compiled here: its temporary folder, which `cleanup` removes. */
  readonly build?: {
    readonly folder: string;
    readonly cleanup: Cleanup;
    readonly confinement?: Confinement;
  };
}

export class NativeProgram implements Executable {
  readonly kind = 'executable';
  readonly #command: readonly string[];
  readonly #name: string;
  readonly #folder: RunFolder;
  readonly #buildFolder: string | undefined;
  readonly #cleanup: Cleanup;
  readonly #confinement: Confinement | undefined;
  #child: ChildProcess | undefined;

  constructor(command: readonly string[], { namedFiles, build }: ProgramSetup) {
    const cleanup = build?.cleanup ?? new Cleanup();
    this.#buildFolder = build?.folder;
    this.#confinement = build?.confinement;
    this.#name = command[0] ?? '';
    this.#cleanup = cleanup;
    this.#folder = new RunFolder(cleanup.temporaryFolder(), namedFiles);
    // A program that was compiled here needs none of the user's files.
    this.#command = build ? command : this.#folder.mirror.fillFor(command);
    cleanup.add(() => this.#folder.closeStreams());
    cleanup.add(() => killTree(this.#child));
  }

  async run(input: Uint8Array, options: RunOptions): Promise<Run> {
    const { seconds, args = [], files = {}, reportFile } = options;
    const prepared = this.#folder.prepare(input, files, reportFile);
    const ending = await this.#waitFor(await this.#start(args, prepared), seconds);
    this.#confinement?.removeUnwritten(prepared);
    const { mirror, stderr } = this.#folder;
    const errorText = this.#withoutTemporaryPaths(readStart(stderr, ERROR_TEXT_BYTES).toString());
    return {
      output: readStart(this.#folder.output, MAX_OUTPUT_BYTES),
      errorText,
      ending,
      report: reportFile && this.#folder.startOf(reportFile),
      hint:
        namesakeHint(this.#name) ??
        leftOutHint(mirror.leftOut, errorText) ??
        missingFileHint(this.#command.slice(1), mirror.path, errorText) ??
        this.#folder.fileHint(errorText),
    };
  }

  /** Also ends whatever the program has started. */
  close(): void {
    this.#cleanup.run();
  }

  /** A traceback names our temporary folders, which mean nothing to the reader. */
  #withoutTemporaryPaths(text: string): string {
    const plain = text.replaceAll(this.#folder.mirror.path, () => process.cwd());
    return this.#buildFolder === undefined ? plain : plain.replaceAll(this.#buildFolder + sep, '');
  }

  async #waitFor(child: ChildProcess, seconds: number): Promise<Ending> {
    const deadline = performance.now() + 1000 * seconds;

    let exceeded: Ending | undefined;
    const poll = setInterval(() => {
      exceeded ??=
        this.#exceededLimit(deadline, seconds) ?? this.#confinement?.exceededLimit(child.pid ?? 0);
      if (exceeded !== undefined) {
        killTree(this.#child);
      }
    }, POLL_MS);

    try {
      await once(child, 'exit');
      const isTooLong = sizeOf(this.#folder.output) > MAX_OUTPUT_BYTES;
      const ending = isTooLong ? OUTPUT_LIMIT : this.#confinement?.endingOf(child);
      return exceeded ?? ending ?? endingOf(child);
    } finally {
      clearInterval(poll);
      killTree(this.#child);
      this.#child = undefined;
    }
  }

  async #start(moreArgs: readonly string[], files: RunFiles): Promise<ChildProcess> {
    const { mirror } = this.#folder;
    const command = [...this.#command, ...moreArgs];
    const confined = this.#confinement?.commandFor(command, mirror.path, files);
    const [program = '', ...args] = confined ?? command;

    const fault = lineEndFault(this.#name);
    if (fault !== undefined) {
      throw new Error(`cannot start ${this.#name}: ${fault}`);
    }
    try {
      this.#child = spawn(program, args, {
        stdio: [...files.stdio],
        cwd: mirror.path,
        env: confined && environmentFor(mirror.path),
        detached: HAS_PROCESS_GROUPS,
      });
      await once(this.#child, 'spawn');
      return this.#child;
    } catch (error) {
      throw new Error(`cannot start ${this.#name}: ${startFault(this.#name, error)}`);
    }
  }

  #exceededLimit(deadline: number, seconds: number): Ending | undefined {
    const { output, stdout, stderr } = this.#folder;
    const debugBytes = Math.max(sizeOf(stdout), sizeOf(stderr));
    if (sizeOf(output) > MAX_OUTPUT_BYTES || debugBytes > MAX_DEBUG_BYTES) {
      return OUTPUT_LIMIT;
    }
    if (performance.now() > deadline) {
      return { kind: 'time-out', reason: `The program was still running after ${seconds} s.` };
    }
    return undefined;
  }
}
