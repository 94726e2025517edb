// @ts-nocheck
// The part of Node that judge programs use. This file runs inside QuickJS, before the program.
// `host` has write(path, text), empty(path), exit(status) and lack(what). The last two end the run.
(host, input) => {
  const STDOUT = '/dev/stdout';
  const STDERR = '/dev/stderr';
  const DESCRIPTORS = ['/dev/stdin', STDOUT, STDERR];

  let now = 0;
  let tasks = [];
  let position = 0;

  function later(action, delay = 0, ...values) {
    const task = { time: now + (Number(delay) || 0), run: () => action(...values) };
    tasks.splice(tasks.findLastIndex(({ time }) => time <= task.time) + 1, 0, task);
    return task;
  }

  function cancel(task) {
    tasks = tasks.filter((each) => each !== task);
  }

  /** Using what Node has and this file lacks is no fault of the program. */
  function partial(name, members) {
    const isProbe = (key) => typeof key === 'symbol' || key === 'then' || key === 'toJSON';
    return new Proxy(members, {
      get: (target, key) =>
        key in target || isProbe(key) ? target[key] : host.lack(`${name}.${key}`),
    });
  }

  function inspect(value, depth = 0) {
    if (typeof value === 'string') {
      return depth === 0 ? value : `'${value}'`;
    }
    if (typeof value === 'bigint') {
      return `${value}n`;
    }
    if (typeof value !== 'object' || value === null || value instanceof Error) {
      return Object.is(value, -0) ? '-0' : String(value);
    }
    const isList = Symbol.iterator in value;
    if (depth > 2) {
      return isList ? '[Array]' : '[Object]';
    }
    const parts = isList
      ? Array.from(value, (item) => inspect(item, depth + 1))
      : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
    const inside = parts.length > 0 ? ` ${parts.join(', ')} ` : '';
    return isList ? `[${inside}]` : `{${inside}}`;
  }

  function format(...values) {
    if (typeof values[0] === 'string' && values.length > 1) {
      const convert = { d: Number, i: Number.parseInt, f: Number.parseFloat, j: JSON.stringify };
      const text = values.shift().replace(/%([sdifjoO%])/g, (mark, kind) => {
        if (kind === '%' || values.length === 0) {
          return kind === '%' ? kind : mark;
        }
        const value = values.shift();
        return inspect(kind in convert && typeof value !== 'bigint' ? convert[kind](value) : value);
      });
      values.unshift(text);
    }
    return values.map((value) => inspect(value)).join(' ');
  }

  function checkEncoding(name) {
    if (/^(hex|base64|ucs|utf-?16)/i.test(name)) {
      host.lack(`the encoding ${name}`);
    }
  }

  /** Makes each of these names end the run when it is used. */
  function lacking(target, prefix, names) {
    for (const name of names) {
      Object.defineProperty(target, name, {
        configurable: true,
        get: () => host.lack(prefix + name),
        set: (value) => Object.defineProperty(target, name, { value, writable: true }),
      });
    }
  }

  /** Its text is UTF-8. `escape` and `unescape` go between that and one character a byte. */
  class Buffer extends Uint8Array {
    static alloc = (size, fill = 0) => new Buffer(size).fill(fill);
    static allocUnsafe = Buffer.alloc;
    static byteLength = (data, encoding) => Buffer.from(data, encoding).length;
    static isBuffer = (value) => value instanceof Buffer;

    static concat(parts, length) {
      return new Buffer(parts.flatMap((part) => Array.from(part))).subarray(0, length);
    }

    static from(data, ...rest) {
      if (typeof data !== 'string') {
        return new Buffer(data, ...rest);
      }
      checkEncoding(rest[0]);
      const bytes = unescape(encodeURIComponent(data));
      return new Buffer(bytes.length).map((_, index) => bytes.charCodeAt(index));
    }

    fill(value, ...range) {
      return super.fill(typeof value === 'string' ? value.charCodeAt(0) : value, ...range);
    }

    write(text, ...rest) {
      const [offset = 0, length = this.length] = rest.filter((each) => typeof each === 'number');
      const room = Math.min(length, this.length - offset);
      const bytes = Buffer.from(text, rest.at(-1)).subarray(0, room);
      this.set(bytes, offset);
      return bytes.length;
    }

    toString(encoding, start, end) {
      checkEncoding(encoding);
      const bytes = Array.from(this.subarray(start, end), (byte) => String.fromCharCode(byte));
      const text = bytes.join('');
      try {
        return decodeURIComponent(escape(text));
      } catch {
        return text;
      }
    }
  }
  // Only a name that no Uint8Array has gets this far, so indexing stays quick.
  const BUFFER_METHOD = /^(read|write|swap)[A-Z\d]|(Slice|Write)$|^(copy|equals|compare)$/;
  const lackedMethods = new Proxy(Uint8Array.prototype, {
    get: (target, key, buffer) =>
      BUFFER_METHOD.test(String(key))
        ? host.lack(`Buffer.${key}`)
        : Reflect.get(target, key, buffer),
  });
  Object.setPrototypeOf(Buffer.prototype, lackedMethods);
  lacking(Buffer, 'Buffer.', ['allocUnsafeSlow', 'compare', 'copyBytesFrom', 'isEncoding']);

  class TextEncoder {
    encode = (text = '') => new Uint8Array(Buffer.from(String(text)));
  }
  lacking(TextEncoder.prototype, 'TextEncoder.', ['encodeInto']);

  class Emitter {
    listeners = {};

    on(event, listener) {
      this.listeners[event] = [...(this.listeners[event] ?? []), listener];
      return this;
    }

    off(event, listener) {
      this.listeners[event] = this.listeners[event]?.filter((each) => each !== listener);
      return this;
    }

    once(event, listener) {
      const first = (...values) => {
        this.off(event, first);
        listener(...values);
      };
      return this.on(event, first);
    }

    emit(event, ...values) {
      for (const listener of this.listeners[event] ?? []) {
        listener(...values);
      }
    }
  }
  Emitter.prototype.addListener = Emitter.prototype.on;
  Emitter.prototype.removeListener = Emitter.prototype.off;

  function readStandardInput(length = input.length) {
    const text = input.slice(position, position + length);
    position += text.length;
    return text;
  }

  function readText(file) {
    const path = DESCRIPTORS[file] ?? file;
    if (path === '/dev/stdin') {
      return readStandardInput();
    }
    if (path.endsWith('.in')) {
      // This tells the host that the file is in use.
      host.write(path, '');
      return input;
    }
    const error = new Error(`ENOENT: no such file or directory, open '${path}'`);
    throw Object.assign(error, { code: 'ENOENT' });
  }

  const encoded = (text, options) =>
    typeof options === 'string' || options?.encoding ? text : Buffer.from(text);

  function readStream(path, options) {
    let encoding = options;
    let unread;
    const stream = Object.assign(new Emitter(), {
      fd: 0,
      path,
      isTTY: undefined,
      resume: () => stream,
      pause: () => stream,
      setEncoding(name) {
        encoding = name;
        return stream;
      },
      read() {
        const text = unread ?? readText(path);
        unread = '';
        return text === '' ? null : encoded(text, encoding);
      },
      async *[Symbol.asyncIterator]() {
        yield* [stream.read()].filter((chunk) => chunk !== null);
      },
    });
    later(() => {
      stream.emit('readable');
      const chunk = stream.listeners.data ? stream.read() : null;
      if (chunk !== null) {
        stream.emit('data', chunk);
      }
      stream.emit('end');
      stream.emit('close');
    });
    return partial('stream', stream);
  }

  function append(file, data) {
    const text = String(ArrayBuffer.isView(data) ? bytesOf(data) : data);
    host.write(DESCRIPTORS[file] ?? file, text);
    return data.length;
  }

  function bytesOf(view) {
    return new Buffer(view.buffer, view.byteOffset, view.byteLength);
  }

  /** The part of `view` that readSync or writeSync is to use. */
  function rangeOf(view, start, count) {
    const { offset, length } = start instanceof Object ? start : { offset: start, length: count };
    return bytesOf(view)
      .subarray(offset ?? 0)
      .subarray(0, length ?? undefined);
  }

  function replace(file, data) {
    host.empty(DESCRIPTORS[file] ?? file);
    append(file, data);
  }

  function writeStream(path) {
    function write(data = '', ...rest) {
      append(path, data);
      const done = [data, ...rest].find((value) => typeof value === 'function');
      return done === undefined || Boolean(later(done));
    }
    const end = (data, done) => (typeof data === 'function' ? write('', data) : write(data, done));
    const fd = DESCRIPTORS.indexOf(path);
    return partial('stream', { fd, isTTY: undefined, write, end, close: end });
  }

  function createInterface(options, secondArgument) {
    const { path } = 'input' in options ? options.input : options;
    const output = 'output' in options ? options.output : secondArgument;
    const lines = readText(path).split(/\r\n|\r|\n/);
    if (lines.at(-1) === '') {
      lines.pop();
    }

    let answer;
    let isClosed = false;
    const reader = Object.assign(new Emitter(), {
      close() {
        if (!isClosed) {
          isClosed = true;
          reader.emit('close');
        }
      },
      question(prompt, callback) {
        output?.write(prompt);
        answer = callback;
        return callback ? undefined : new Promise((resolve) => (answer = resolve));
      },
      async *[Symbol.asyncIterator]() {
        yield* lines;
      },
    });
    // As in Node, the lines of one chunk all arrive at once, even after close().
    later(() => {
      for (const line of lines) {
        const waiting = answer;
        answer = undefined;
        waiting ? waiting(line) : reader.emit('line', line);
      }
      later(reader.close);
    });
    return partial('readline', reader);
  }

  const fs = {
    readFileSync: (file, options) => encoded(readText(file), options),
    readFile: (file, ...rest) => later(rest.at(-1), 0, null, fs.readFileSync(file, rest.at(-2))),
    readSync(_descriptor, buffer, ...range) {
      const target = rangeOf(buffer, ...range);
      return target.write(readStandardInput(target.length));
    },
    existsSync: (path) => DESCRIPTORS.includes(path) || path.endsWith('.in'),
    writeFileSync: replace,
    appendFileSync: append,
    writeSync: (file, data, ...range) =>
      append(file, typeof data === 'string' ? data : rangeOf(data, ...range)),
    createReadStream: readStream,
    createWriteStream: writeStream,
  };

  let stdin;
  const process = Object.assign(new Emitter(), {
    argv: ['node', 'program.js'],
    env: { ONLINE_JUDGE: 'true' },
    platform: 'linux',
    exitCode: 0,
    stdout: writeStream(STDOUT),
    stderr: writeStream(STDERR),
    nextTick: (action, ...values) => later(action, -1, ...values),
    openStdin: () => process.stdin,
    exit(status = process.exitCode) {
      const listeners = process.listeners.exit ?? [];
      process.listeners = {};
      for (const listener of listeners) {
        listener(status);
      }
      host.exit(Number(status));
    },
  });
  Object.defineProperty(process, 'stdin', { get: () => (stdin ??= readStream('/dev/stdin')) });

  const modules = {
    fs,
    process,
    readline: { createInterface },
    'readline/promises': { createInterface },
    os: { EOL: '\n' },
    util: { format, TextEncoder },
    buffer: { Buffer },
  };

  function require(request) {
    const name = request.replace(/^node:/, '');
    return partial(name, modules[name] ?? {});
  }

  // prepare.ts makes the program call these. Any `catch` counts as handling the last rejection.
  let unhandled;
  const $host = {
    mark: Boolean,
    handled() {
      unhandled = undefined;
    },
    rejected(error) {
      unhandled = { error };
      return error;
    },
  };

  const { then } = Promise.prototype;
  // biome-ignore lint/suspicious/noThenProperty: This replaces the promises' own `then`.
  Promise.prototype.then = function (onValue, onError) {
    const watched = (callback, before) =>
      typeof callback !== 'function'
        ? callback
        : (value) => {
            before?.();
            try {
              return callback(value);
            } catch (error) {
              throw $host.rejected(error);
            }
          };
    return then.call(this, watched(onValue), watched(onError, $host.handled));
  };

  const printTo =
    (path) =>
    (...values) =>
      host.write(path, `${format(...values)}\n`);
  const [log, error] = [printTo(STDOUT), printTo(STDERR)];
  const module = { exports: {} };
  require.main = module;

  Object.assign(globalThis, {
    $host,
    global: globalThis,
    console: partial('console', { log, info: log, debug: log, error, warn: error }),
    process: partial('process', process),
    performance: { now: Date.now },
    Buffer,
    TextEncoder,
    __dirname: '.',
    __filename: 'program.js',
    require,
    module,
    exports: module.exports,
    setTimeout: later,
    setImmediate: (action, ...values) => later(action, 0, ...values),
    clearTimeout: cancel,
    queueMicrotask: (action) => Promise.resolve().then(action),
  });
  lacking(globalThis, '', ['setInterval', 'clearInterval', 'clearImmediate', 'structuredClone']);
  lacking(globalThis, '', ['TextDecoder', 'Intl', 'URL', 'atob', 'btoa', 'WebAssembly']);

  /** One turn of the event loop. Timers fire in order, without the wait. */
  return () => {
    if (unhandled !== undefined) {
      throw unhandled.error;
    }
    const task = tasks.shift();
    if (task === undefined) {
      process.exit();
    } else {
      now = Math.max(now, task.time);
      task.run();
    }
  };
};
