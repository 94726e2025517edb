// Node's process.
import { Emitter } from './emitter.ts';
import { STDERR, STDIN, STDOUT } from './files.ts';
import { args, host } from './host.ts';
import { type ReadStream, readStream, writeStream } from './streams.ts';
import { type Callback, later } from './timers.ts';

let stdin: ReadStream | undefined;

/** A stream starts to flow once it is made, so it is made only when the program asks for it. */
function openStdin(): ReadStream {
  stdin ??= readStream(STDIN);
  return stdin;
}

function exit(status: unknown = process.exitCode): never {
  const listeners = process.listeners.exit ?? [];
  process.listeners = {};
  for (const listener of listeners) {
    listener(status);
  }
  return host.exit(Number(status));
}

export const process = Object.assign(new Emitter(), {
  argv: ['node', 'program.js', ...args],
  env: { ONLINE_JUDGE: 'true' },
  platform: 'linux',
  exitCode: 0,
  stdout: writeStream(STDOUT),
  stderr: writeStream(STDERR),
  nextTick: (action: Callback, ...values: unknown[]) => later(action, -1, ...values),
  openStdin,
  exit,
});
Object.defineProperty(process, 'stdin', { get: openStdin });
