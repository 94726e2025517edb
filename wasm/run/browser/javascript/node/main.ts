// The part of Node that judge programs use. This folder is bundled, and runs inside QuickJS before
// the program, so it has the language's own globals and no others.
import { Buffer, TextEncoder } from './buffer.ts';
import { STDERR, STDOUT } from './files.ts';
import { format } from './format.ts';
import { fs } from './fs.ts';
import { host } from './host.ts';
import { lacking, partial } from './lacking.ts';
import { process } from './process.ts';
import { createInterface } from './readline.ts';
import { handled, rejected, throwUnhandled, watchPromises } from './rejections.ts';
import { type Callback, cancel, later, runNextTask } from './timers.ts';

const MODULES: Partial<Record<string, object>> = {
  fs,
  process,
  readline: { createInterface },
  'readline/promises': { createInterface },
  os: { EOL: '\n' },
  util: { format, TextEncoder },
  buffer: { Buffer },
};

function requireModule(request: string): object {
  const name = request.replace(/^node:/, '');
  return partial(name, MODULES[name] ?? {});
}

function printerTo(path: string): Callback {
  return (...values) => host.write(path, `${format(...values)}\n`);
}

const log = printerTo(STDOUT);
const error = printerTo(STDERR);
const main = { exports: {} };

Object.assign(globalThis, {
  // prepare.ts makes the program call these.
  $host: { mark: Boolean, handled, rejected },
  global: globalThis,
  console: partial('console', { log, info: log, debug: log, error, warn: error }),
  process: partial('process', process),
  performance: { now: Date.now },
  Buffer,
  TextEncoder,
  __dirname: '.',
  __filename: 'program.js',
  require: Object.assign(requireModule, { main }),
  module: main,
  exports: main.exports,
  setTimeout: later,
  setImmediate: (action: Callback, ...values: unknown[]) => later(action, 0, ...values),
  clearTimeout: cancel,
  queueMicrotask: (action: Callback) => Promise.resolve().then(action),
});
lacking(globalThis, '', ['setInterval', 'clearInterval', 'clearImmediate', 'structuredClone']);
lacking(globalThis, '', ['TextDecoder', 'Intl', 'URL', 'atob', 'btoa', 'WebAssembly']);
watchPromises();

/** One turn of the event loop. */
export function turn(): void {
  throwUnhandled();
  if (!runNextTask()) {
    process.exit();
  }
}
