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
