// Reading the files that a command is given, and writing those that it saves.
import { accessSync, constants, createReadStream, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { MAX_INPUT_BYTES } from '../generated/types.ts';
import { reasonOf } from '../run/native/files.ts';
import { CommandError } from './exit.ts';
import { printError } from './terminal.ts';

export interface InputFile {
  /** What messages call the file. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Reads a file, or standard input for "-". It stops just past the limit, even on an endless pipe. */
export async function readInput(path = '-'): Promise<InputFile> {
  const name = path === '-' ? '<stdin>' : path;
  if (path === '-' && process.stdin.isTTY) {
    const keys = process.platform === 'win32' ? 'Ctrl-Z and Enter' : 'Ctrl-D';
    printError(`Type or paste the text, then press ${keys}.`);
  }

  // Only the part that gets filled takes memory. Joining the chunks would hold the file twice.
  const bytes = Buffer.allocUnsafe(MAX_INPUT_BYTES + 1);
  let size = 0;
  try {
    const stream =
      path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.copy(bytes, size);
      if (size > MAX_INPUT_BYTES) {
        break;
      }
    }
  } catch (error) {
    throw new CommandError(`${name}: cannot read it: ${reasonOf(error)}`);
  }
  return { name, bytes: bytes.subarray(0, size) };
}

function writing(path: string, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    throw new CommandError(`${path}: cannot write it: ${reasonOf(error)}`);
  }
}

export function checkWritable(path: string): void {
  writing(path, () => accessSync(dirname(path), constants.W_OK));
}

export function writeOutput(path: string, content: string | Uint8Array): void {
  writing(path, () => writeFileSync(path, content));
}
