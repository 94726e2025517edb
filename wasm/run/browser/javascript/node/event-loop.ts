// Node's event loop. Unlike a browser's, it knows when nothing is left to do.
import { beforeSleep, inLoop } from './checks.ts';
import { hasEnded, now } from './host.ts';

export type Callback = (...values: unknown[]) => unknown;

const sleep = globalThis.setTimeout.bind(globalThis);
const turns = new MessageChannel();

/** Rejected after each turn. A browser reports rejections in order, so none can then be pending. */
const END_OF_TURN = Symbol('end of turn');
const reject = Promise.reject.bind(Promise);

const ticks: Callback[] = [];
const reads: Callback[] = [];
const immediates = new Set<Callback>();
/** The next to fire is last. */
const timers: Timeout[] = [];
/** Timers that are set in one turn count from the same moment. */
let turnBegan = 0;

class Timeout {
  readonly place = new Error();
  due = 0;
  #isWaitedFor = true;

  constructor(
    readonly action: Callback,
    readonly delay: number,
    readonly repeats: boolean,
  ) {
    this.refresh();
  }

  refresh(): this {
    this.close();
    this.due = turnBegan + this.delay;
    timers.splice(timers.findLastIndex(({ due }) => due > this.due) + 1, 0, this);
    return this;
  }

  close(): this {
    const index = this.due === 0 ? -1 : timers.lastIndexOf(this);
    if (index >= 0) {
      timers.splice(index, 1);
    }
    return this;
  }

  ref(): this {
    this.#isWaitedFor = true;
    return this;
  }

  unref(): this {
    this.#isWaitedFor = false;
    return this;
  }

  hasRef(): boolean {
    return this.#isWaitedFor;
  }
}

function bound(action: Callback, values: unknown[]): Callback {
  if (typeof action !== 'function') {
    throw new TypeError('The "callback" argument must be of type function');
  }
  return () => action(...values);
}

function timerMaker(repeats: boolean) {
  return (action: Callback, delay?: unknown, ...values: unknown[]): Timeout =>
    new Timeout(bound(action, values), Math.max(1, Number(delay) || 1), repeats);
}

function clearTimer(timer: unknown): void {
  if (timer instanceof Timeout) {
    timer.close();
  }
}

export const timerFunctions = {
  setTimeout: timerMaker(false),
  setInterval: timerMaker(true),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  setImmediate(action: Callback, ...values: unknown[]): Callback {
    const task = bound(action, values);
    immediates.add(task);
    return task;
  },
  clearImmediate: (task: Callback): void => void immediates.delete(task),
};

export function nextTick(action: Callback, ...values: unknown[]): void {
  ticks.push(bound(action, values));
}

/** Files are in memory, so a read is ready in the next turn. */
export function afterRead(action: Callback): void {
  reads.push(action);
}

function runTicks(): void {
  while (ticks.length > 0) {
    inLoop(null);
    for (const tick of ticks.splice(0)) {
      tick();
    }
  }
}

function takeTask(): Callback | undefined {
  if (ticks.length > 0) {
    return runTicks;
  }
  if (reads.length > 0) {
    return reads.shift();
  }

  const timer = timers.at(-1);
  if (timer !== undefined && timer.due <= turnBegan) {
    return () => {
      if (timer.repeats) {
        timer.refresh();
      } else {
        timer.close();
      }
      timer.action();
    };
  }

  const [immediate] = immediates;
  immediates.delete(immediate as Callback);
  return immediate;
}

export interface Handlers {
  onError(error: unknown): void;
  onRejection(reason: unknown, promise: Promise<unknown>): void;
  /** There is nothing left to do or to wait for. */
  onIdle(): void;
}

export function runEventLoop(main: Callback, { onError, onRejection, onIdle }: Handlers): void {
  function attempt(work: Callback): void {
    try {
      work();
    } catch (error) {
      if (!hasEnded) {
        attempt(() => onError(error));
      }
    }
  }

  function run(task: Callback): void {
    attempt(task);
    attempt(runTicks);
    reject(END_OF_TURN);
  }

  function turn(): void {
    turnBegan = now();
    const task = takeTask();
    const timer = timers.at(-1);
    if (task !== undefined) {
      run(task);
    } else if (timer !== undefined && timers.some((each) => each.hasRef())) {
      const wait = Math.ceil(timer.due - turnBegan);
      beforeSleep(wait, timer.place);
      sleep(() => turns.port1.postMessage(null), wait);
    } else {
      run(onIdle);
    }
  }

  turns.port2.onmessage = () => hasEnded || attempt(turn);
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    if (event.reason === END_OF_TURN) {
      turns.port1.postMessage(null);
    } else if (!hasEnded) {
      attempt(() => onRejection(event.reason, event.promise));
    }
  });
  addEventListener('error', (event) => {
    event.preventDefault();
    attempt(() => hasEnded || onError(event.error));
  });

  turnBegan = now();
  run(main);
}
