// Node's process and console.
import type { Readable, Writable } from 'node:stream';
import { exited, unsupported } from '../../runtime.ts';
import { isDepthInDoubt } from './deep-stack.ts';
import { nextTick } from './event-loop.ts';
import { open } from './files.ts';
import { readStream, writeStream } from './fs.ts';
import { end, job, now } from './host.ts';
import { lacking, partial } from './lacking.ts';
import { EventEmitter, format, ports } from './ports.ts';

const NEAR_THE_LIMIT = unsupported(
  'The recursion is about as deep as Node allows, so it may or may not fit at the judge.',
);

const BILLION = 1_000_000_000n;

function nanoseconds(): bigint {
  return BigInt(Math.round(performance.now() * 1e6));
}

function hrtime([seconds, rest] = [0, 0]): number[] {
  const time = nanoseconds() - BigInt(seconds) * BILLION - BigInt(rest);
  return [Number(time / BILLION), Number(time % BILLION)];
}

let stdin: Readable | undefined;
/** By descriptor. Most programs never ask for one, and so need not wait for the streams to load. */
const outputs: Writable[] = [];
let isExiting = false;

function outputStream(fd: number): Writable {
  outputs[fd] ??= Object.assign(writeStream(open(fd)), { fd });
  return outputs[fd];
}

class Process extends EventEmitter {
  argv = ['node', 'program.js', ...job.args];
  execArgv = [];
  env = Object.fromEntries(job.platform.defines.map((name) => [name, 'true']));
  platform = 'linux';
  version = 'v20.0.0';
  versions = { node: '20.0.0' };
  exitCode: unknown;
  nextTick = nextTick;
  hrtime = Object.assign(hrtime, { bigint: nanoseconds });
  uptime = (): number => performance.now() / 1000;
  cwd = (): string => '.';
  openStdin = (): Readable => this.stdin.resume();

  exit = (status = this.exitCode): never => {
    this.exitCode = status;
    if (!isExiting) {
      isExiting = true;
      this.emit('exit', status ?? 0);
    }
    return end(isDepthInDoubt() ? NEAR_THE_LIMIT : exited(Number(this.exitCode) & 0xff));
  };

  get stdin(): Readable {
    stdin ??= Object.assign(readStream(open(0)), { fd: 0 });
    return stdin;
  }

  get stdout(): Writable {
    return outputStream(1);
  }

  get stderr(): Writable {
    return outputStream(2);
  }
}

export function newProcess(): Process {
  const process = new Process();
  lacking(process, 'process.', ['abort', 'binding', 'chdir', 'cpuUsage', 'execPath', 'kill']);
  lacking(process, 'process.', ['memoryUsage', 'reallyExit', 'resourceUsage']);
  return process;
}

function printerTo(fd: number): (...values: unknown[]) => void {
  return (...values) => void (outputs[fd] ?? open(fd)).write(`${format(...values)}\n`);
}

const log = printerTo(1);
const error = printerTo(2);
const timed = new Map<string, number>();

export const console = partial('console', {
  log,
  info: log,
  debug: log,
  error,
  warn: error,
  trace: error,
  dir: (value: unknown, options?: object) => log('%s', ports.inspect().inspect(value, options)),
  assert: (holds: unknown, ...values: unknown[]) => holds || error('Assertion failed', ...values),
  time: (label = 'default') => void timed.set(label, now()),
  timeEnd: (label = 'default') =>
    log(`${label}: ${(now() - (timed.get(label) ?? 0)).toFixed(3)}ms`),
});
