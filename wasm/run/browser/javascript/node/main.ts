// The worker of one run: the part of Node that judge programs use. This folder is bundled, and
// follows the program in the worker's script.
import type { Job } from '../job.ts';
import * as checks from './checks.ts';
import { callable, enter, result } from './deep-stack.ts';
import { caught, crash, thrown } from './errors.ts';
import { type Handlers, runEventLoop, timerFunctions } from './event-loop.ts';
import { begin } from './host.ts';
import { importSync, requireModule } from './modules.ts';
import { Buffer } from './ports.ts';
import { console, newProcess } from './process.ts';
import * as steps from './steps.ts';

/** runtime.ts puts this first in the script. An ES module gives a promise. */
declare const $program: (
  host: object,
  fuel: number,
) => (...commonJs: unknown[]) => Promise<void> | undefined;

/** Node's status when a module's `await` can never go on. */
const UNSETTLED_AWAIT = 13;

/** All that the changes to a program's text call. */
const HOST = {
  ...checks,
  steps,
  callable,
  enter,
  result,
  caught,
  thrown,
  importSync,
  import: async (request: string) => importSync(request),
  meta: { url: 'file:///program.js', dirname: '.', filename: 'program.js', main: true },
};

/** An undeclared variable such as `name` or `location` must not meet a setter of the worker's. */
function removeWorkerProperties(): void {
  const kept = ['performance', 'crypto'];
  Reflect.deleteProperty(globalThis, 'close');
  let scope = globalThis;
  for (; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.keys(scope)) {
      if (Object.getOwnPropertyDescriptor(scope, name)?.get && !kept.includes(name)) {
        Reflect.deleteProperty(scope, name);
      }
    }
  }
}

/** Node's sort asks only whether an order is negative, so `a > b` sorts nothing. Others' do sort. */
function sortAsNode(): void {
  const { sort } = Array.prototype;
  Array.prototype.sort = function (compare) {
    if (typeof compare !== 'function') {
      return sort.call(this, compare);
    }
    return sort.call(this, (one, other) => {
      const order: number | boolean = compare(one, other);
      return typeof order === 'boolean' ? 0 : order;
    });
  };
}

function start(job: Job, replies: MessagePort): void {
  begin(job, replies);
  const process = newProcess();
  removeWorkerProperties();
  sortAsNode();
  Object.assign(globalThis, { global: globalThis, process, console, Buffer, ...timerFunctions });
  // An error may be thrown many calls below the program's line.
  Error.stackTraceLimit = 30;

  let isAwaiting = false;
  function main(): void {
    const module = { exports: {} };
    const require = Object.assign(requireModule, { main: module });
    checks.startClock();
    const finished = $program(HOST, 0)(module.exports, require, module, 'program.js', '.');
    isAwaiting = finished !== undefined;
    finished?.then(() => {
      isAwaiting = false;
    });
  }

  let isHandling = false;
  let hasWarned = false;
  const handlers: Handlers = {
    onError(error) {
      caught(error);
      // An error in the program's own handler is not given to it again.
      if (isHandling || process.listenerCount('uncaughtException') === 0) {
        crash(error);
      }
      isHandling = true;
      process.emit('uncaughtException', error);
      isHandling = false;
    },
    onRejection(reason, promise) {
      caught(reason);
      if (!process.emit('unhandledRejection', reason, promise)) {
        throw reason;
      }
    },
    onIdle() {
      if (hasWarned || !process.emit('beforeExit', process.exitCode ?? 0)) {
        process.exit(process.exitCode ?? (isAwaiting ? UNSETTLED_AWAIT : 0));
      }
      hasWarned = true;
    },
  };
  runEventLoop(main, handlers);
}

addEventListener('message', ({ data, ports }) => start(data, ports[0] as MessagePort), {
  once: true,
});
