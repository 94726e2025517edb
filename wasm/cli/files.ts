// Reading the files that a command is given.
import { createReadStream } from 'node:fs';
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
