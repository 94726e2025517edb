interface QueuedTask {
  readonly key: string | undefined;
  task: () => unknown;
  readonly done: Promise<unknown>;
}

/** Runs tasks one after another, in the order in which they were added. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  /** The newest task, until it starts. */
  #waiting: QueuedTask | null = null;

  /**
   * A task that fails does not hold up the later ones. If the newest task is still waiting and has
   * the same `key`, this one takes its place, and both callers get this one's result.
   */
  add<Value>(task: () => Value | Promise<Value>, key?: string): Promise<Value> {
    if (key !== undefined && this.#waiting?.key === key) {
      this.#waiting.task = task;
    } else {
      const entry: QueuedTask = { key, task, done: this.#last.then(() => this.#start(entry)) };
      this.#waiting = entry;
      this.#last = entry.done.catch(() => {});
    }
    return this.#waiting.done as Promise<Value>;
  }

  /** Resolves when the tasks added so far have ended. */
  async idle(): Promise<void> {
    await this.#last;
  }

  #start(entry: QueuedTask): unknown {
    if (this.#waiting === entry) {
      this.#waiting = null;
    }
    return entry.task();
  }
}
