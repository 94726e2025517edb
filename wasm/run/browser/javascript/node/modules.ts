// What `require` and `import` find.
import { timerFunctions } from './event-loop.ts';
import { promises as filePromises, fs } from './fs.ts';
import { partial } from './lacking.ts';
import { Buffer, EventEmitter, format, ports } from './ports.ts';
import { console } from './process.ts';
import { promises as linePromises, readline } from './readline.ts';

/** Node has these too. A program that only names one is not stopped. */
const LACKED =
  /^(async_hooks|child_process|cluster|constants|crypto|dgram|dns|domain|http[s2]?|inspector|net|punycode|querystring|repl|stream\/\w+|sys|test|tls|tty|url|util\/types|v8|vm|worker_threads|zlib)$/;

function util(): object {
  const { inspect, formatWithOptions } = ports.inspect();
  function isDeepStrictEqual(one: unknown, other: unknown): boolean {
    try {
      const compare: (...values: [unknown, unknown]) => void = ports.assert().deepStrictEqual;
      compare(one, other);
      return true;
    } catch {
      return false;
    }
  }
  const newer = { format, formatWithOptions, inspect, isDeepStrictEqual, TextDecoder, TextEncoder };
  return partial('util', { ...ports.util(), ...newer });
}

const timerPromises = {
  setTimeout: (delay: number, value: unknown) =>
    new Promise((resolve) => timerFunctions.setTimeout(resolve, delay, value)),
  setImmediate: (value: unknown) =>
    new Promise((resolve) => timerFunctions.setImmediate(resolve, value)),
};

const MODULES: Record<string, () => object> = {
  assert: ports.assert,
  'assert/strict': () => ports.assert().strict,
  buffer: () => partial('buffer', { Buffer }),
  console: () => console,
  events: () => partial('events', EventEmitter),
  fs: () => fs,
  'fs/promises': () => filePromises,
  module: () => partial('module', { createRequire: () => requireModule }),
  os: () => partial('os', { EOL: '\n', platform: () => 'linux' }),
  path: ports.path,
  perf_hooks: () => partial('perf_hooks', { performance }),
  process: () => process,
  readline: () => readline,
  'readline/promises': () => linePromises,
  stream: ports.stream,
  'stream/promises': () => ports.stream().promises,
  string_decoder: ports.stringDecoder,
  timers: () => timerFunctions,
  'timers/promises': () => partial('timers/promises', timerPromises),
  util,
};

export function requireModule(request: string): object {
  const name = request.replace(/^node:/, '');
  if (Object.hasOwn(MODULES, name)) {
    return (MODULES[name] as () => object)();
  }
  if (LACKED.test(name)) {
    return partial(name, {});
  }
  throw Object.assign(new Error(`Cannot find module '${request}'`), { code: 'MODULE_NOT_FOUND' });
}

/** An import has the same members, and the whole as its default. */
export function importSync(request: string): object {
  const module = requireModule(request);
  return new Proxy(
    {},
    { get: (_, key) => (key === 'default' ? module : Reflect.get(module, key)) },
  );
}
