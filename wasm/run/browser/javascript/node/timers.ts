// Timers fire in order, without the wait.

export type Callback = (...values: unknown[]) => unknown;

interface Timer {
  readonly time: number;
  run(): void;
}

let now = 0;
let tasks: Timer[] = [];

export function later(action: Callback, delay: unknown = 0, ...values: unknown[]): Timer {
  const task = { time: now + (Number(delay) || 0), run: () => action(...values) };
  tasks.splice(tasks.findLastIndex(({ time }) => time <= task.time) + 1, 0, task);
  return task;
}

export function cancel(task: Timer): void {
  tasks = tasks.filter((each) => each !== task);
}

/** Gives false if none is left. */
export function runNextTask(): boolean {
  const task = tasks.shift();
  if (task === undefined) {
    return false;
  }
  now = Math.max(now, task.time);
  task.run();
  return true;
}
