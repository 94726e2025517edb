/** Lets only the newest of a series of tasks run on: starting one aborts the one before. */
export class LatestTask {
  #controller = new AbortController();

  async run(task: (abort: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    this.#controller = new AbortController();
    const abort = this.#controller.signal;
    try {
      await task(abort);
    } catch (error) {
      if (!abort.aborted) {
        throw error;
      }
    }
  }

  cancel(): void {
    this.#controller.abort();
  }
}

/** Starts `work`, but rejects as soon as one of the signals fires, whether or not it ever ends. */
export function unlessAborted<Value>(
  work: () => Promise<Value>,
  signals: readonly (AbortSignal | undefined)[],
): Promise<Value> {
  const settled = new AbortController();
  return new Promise<Value>((resolve, reject) => {
    for (const stop of signals) {
      stop?.throwIfAborted();
      stop?.addEventListener('abort', () => reject(stop.reason), { signal: settled.signal });
    }
    work().then(resolve, reject);
  }).finally(() => settled.abort());
}
