// The runs of one program in a sandbox.
import type { ChildProcess } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import type { Ending, Platform } from '../../../judge/runner.ts';
import { endingOf, signalOrStatus } from '../ending.ts';
import { sizeOf } from '../files.ts';
import type { RunFiles } from '../run-folder.ts';
import { excessOf, type Sandbox, SIGNALLED } from './sandbox.ts';

export class Confinement {
  constructor(
    private readonly sandbox: Sandbox,
    /** The program and its interpreter. */
    private readonly readable: readonly string[],
    private readonly platform: Platform,
  ) {}

  /** Only a file that exists can be shared with the sandbox, so those to be written start empty. */
  commandFor(command: readonly string[], folder: string, files: RunFiles): string[] {
    const { given, toWrite, listing } = files;
    for (const path of [...toWrite, listing]) {
      writeFileSync(path, '');
    }
    return this.sandbox.commandFor(command, {
      purpose: 'run',
      folder,
      readable: [...this.readable, ...given],
      writable: toWrite,
      listing,
      memoryMegabytes: this.platform.memoryMegabytes,
    });
  }

  exceededLimit(pid: number): Ending | undefined {
    const excess = excessOf(this.sandbox, pid, this.platform.memoryMegabytes);
    return excess === undefined ? undefined : { kind: 'crash', reason: `The program ${excess}.` };
  }

  endingOf(child: ChildProcess): Ending {
    const signals = Object.entries(constants.signals) as [NodeJS.Signals, number][];
    const status = child.exitCode ?? 0;
    const [signal] = signals.find(([, number]) => status === SIGNALLED + number) ?? [];
    return signal === undefined ? endingOf(child) : signalOrStatus(signal, status);
  }

  removeUnwritten({ toWrite }: RunFiles): void {
    for (const path of toWrite.filter((each) => sizeOf(each) === 0)) {
      rmSync(path, { force: true });
    }
  }
}
